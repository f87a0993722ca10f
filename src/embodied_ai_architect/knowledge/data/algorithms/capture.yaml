id: capture
description: "Taking one camera frame into memory, with the image processor doing most of the work."
input_size: [1000, 1000]
cpu: {reference_ms: 0.6, threads: 1}
sources:
  default: "assumed: memory and threads are judgement"
  cpu: "assumed: a driver call and one copy of the frame"
