id: host_processing
description: Resizing and normalising before a network, and decoding after it, 
  for each million values.
sources:
  default: 'assumed: memory and threads are judgement'
  cpu: fitted to the whole-frame times in latency/measurements.csv; the spread 
    is assumed
input_size:
- 1000
- 1000
cpu:
  reference_ms: 5.95
