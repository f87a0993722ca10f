id: raspberry-pi-3b-plus
name: Raspberry Pi 3B+
vendor: Raspberry Pi
aliases: [rpi 3b+, pi 3b+, rpi3, pi 3, raspberry pi 3, raspberry pi 3 model b+]
description: A single-board computer with four Cortex-A53 cores, 1 GB and USB 2 only.
units:
  cpu:
    architecture: cortex-a53
    cores: 4
    clock_mhz: 1400
    peak_gops: {fp32: 44.8, int8: 89.6}
    sram_mb: 0.5
    active_w: 3
    speed_per_clock: 0.3
    runtimes:
      ncnn: [fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
memory_gb: 1
memory_bandwidth_gbs: 3.6
host_link_gbs: 0.035  # USB 2
os_memory_mb: 180
idle_w: 2.1
price_usd: 40
mass_g: 50
process_nm: 40
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
