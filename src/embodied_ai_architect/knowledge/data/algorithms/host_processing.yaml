id: host_processing
description: "Resizing and normalising before a network, and decoding after it, for each million values."
input_size: [1000, 1000]
cpu: {reference_ms: 4, threads: 1}
sources:
  default: "assumed: memory and threads are judgement"
