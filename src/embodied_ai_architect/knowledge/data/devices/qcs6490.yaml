id: qcs6490
name: Qualcomm QCS6490
vendor: Qualcomm
aliases: [qcm6490, rb3 gen 2, qualcomm rb3 gen 2, dragonwing rb3 gen 2, dragonwing qcs6490, rubik pi 3,
  radxa dragon q6a]
description: A board with an integer-only Hexagon NPU and 8 GB. Four Cortex-A55 cores are left out of the CPU.
units:
  npu:
    architecture: hexagon
    cores: 1
    clock_mhz: 1000
    peak_gops: {int8: 12000}
    sram_mb: 2
    active_w: 3.2
    runtimes:
      qnn: [int8]
      tflite: [int8]
  cpu:
    architecture: cortex-a78
    cores: 4
    clock_mhz: 2400
    peak_gops: {fp32: 153.6, fp16: 307.2, int8: 614.4}
    sram_mb: 2
    active_w: 6
    runtimes:
      ncnn: [fp16, fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
memory_gb: 8
memory_bandwidth_gbs: 25.6
os_memory_mb: 900
idle_w: 2.2
price_usd: 199
mass_g: 60
process_nm: 6
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: "Peak: second-hand. Clock and on-chip memory are assumed."
  price_usd: "assumed: a board such as the Rubik Pi 3"
