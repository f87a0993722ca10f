id: tda4vm
name: Texas Instruments TDA4VM
vendor: Texas Instruments
aliases: [ti tda4vm, tda4, sk-tda4vm, beaglebone ai-64]
description: An automotive processor with a C7x DSP and matrix unit; as a board with 4 GB.
units:
  npu:
    architecture: c7x
    cores: 1
    clock_mhz: 1000
    peak_gops: {int8: 8192}
    sram_mb: 8
    active_w: 4.5
    runtimes:
      tidl: [int8]
  cpu:
    architecture: cortex-a72
    cores: 2
    clock_mhz: 2000
    peak_gops: {fp32: 32, int8: 64}
    sram_mb: 1
    active_w: 2
    speed_per_clock: 0.55
    runtimes:
      tflite: [fp32, int8]
      onnxruntime: [fp32]
modes:
  - name: default
    power_limit_w: 20
memory_gb: 4
memory_bandwidth_gbs: 14.9
os_memory_mb: 1200
idle_w: 5.5
price_usd: 250
mass_g: 110
process_nm: 16
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: >-
    https://mominux.com/?p=2082; github.com/areuther/ai-accelerators/peak_accelerators_ieee_hpec_2023.csv.
    On-chip memory is assumed.
  modes: https://mominux.com/?p=2082; github.com/areuther/ai-accelerators/peak_accelerators_ieee_hpec_2023.csv
