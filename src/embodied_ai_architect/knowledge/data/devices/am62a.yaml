id: am62a
name: Texas Instruments AM62A
vendor: Texas Instruments
aliases: [ti am62a, am62a7, sk-am62a]
description: A low-power vision processor with a small C7x; as a starter kit with 4 GB.
units:
  npu:
    architecture: c7x
    cores: 1
    clock_mhz: 1000
    peak_gops: {int8: 2000}
    sram_mb: 1.25
    active_w: 1.3
    runtimes:
      tidl: [int8]
  cpu:
    architecture: cortex-a53
    cores: 4
    clock_mhz: 1400
    peak_gops: {fp32: 44.8, int8: 89.6}
    sram_mb: 0.5
    active_w: 0.9
    speed_per_clock: 0.3
    runtimes:
      tflite: [fp32, int8]
      onnxruntime: [fp32]
memory_gb: 4
memory_bandwidth_gbs: 14.9
os_memory_mb: 700
idle_w: 1.6
price_usd: 249
mass_g: 80
process_nm: 16
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: "Peak: second-hand. Clock and on-chip memory are assumed."
