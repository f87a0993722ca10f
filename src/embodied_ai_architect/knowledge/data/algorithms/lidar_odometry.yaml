id: lidar_odometry
description: "Registering one scan of a 16- to 32-beam lidar (FAST-LIO2)."
cpu: {reference_ms: 93, threads: 2}
memory_mb: 400
sources:
  default: "assumed: memory and threads are judgement"
  cpu: "assumed: 61 to 91 ms a scan on a Khadas VIM3 (FAST-LIO2 paper, Xu 2021, second-hand), whose cores are taken as 1.2 times the reference"
