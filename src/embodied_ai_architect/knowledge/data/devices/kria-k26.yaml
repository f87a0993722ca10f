id: kria-k26
name: AMD Kria K26
vendor: AMD
aliases: [k26, kria, kv260, kria kv260, kr260, kria kr260, xilinx kria k26]
description: An FPGA module, with one B4096 DPU overlay. Its speed depends on the bitstream.
units:
  npu:
    architecture: dpu
    cores: 1
    clock_mhz: 333
    peak_gops: {int8: 1400}
    sram_mb: 2.5
    active_w: 3.5
    lacks: [attention, recurrent]
    runtimes:
      vitis-ai: [int8]
  cpu:
    architecture: cortex-a53
    cores: 4
    clock_mhz: 1333
    peak_gops: {fp32: 42.7, int8: 85.3}
    sram_mb: 1
    active_w: 1
    speed_per_clock: 0.3
    runtimes:
      tflite: [fp32, int8]
      onnxruntime: [fp32]
memory_gb: 4
memory_bandwidth_gbs: 19.2
os_memory_mb: 700
idle_w: 4
carrier_w: 1
price_usd: 325
carrier_price_usd: 150
mass_g: 58
carrier_mass_g: 90
process_nm: 16
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: "Peak: second-hand. Clock and on-chip memory are assumed."
