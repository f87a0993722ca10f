id: raspberry-pi-zero-2w
name: Raspberry Pi Zero 2 W
vendor: Raspberry Pi
aliases: [pi zero 2 w, pi zero 2, rpi zero 2 w, raspberry pi zero 2]
description: The smallest 64-bit Raspberry Pi, with four Cortex-A53 cores and 512 MB.
units:
  cpu:
    architecture: cortex-a53
    cores: 4
    clock_mhz: 1000
    peak_gops: {fp32: 32, int8: 64}
    sram_mb: 0.5
    active_w: 2
    speed_per_clock: 0.3
    runtimes:
      ncnn: [fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
memory_gb: 0.5
memory_bandwidth_gbs: 3.6
os_memory_mb: 180
idle_w: 0.6
price_usd: 18
mass_g: 11
process_nm: 40
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
