id: region_selection
description: "The largest clear patch of a label map."
cpu: {reference_ms: 4.0, threads: 1}
memory_mb: 2
sources:
  default: "assumed: memory and threads are judgement"
  cpu: "assumed: a distance transform of a quarter-VGA map"
