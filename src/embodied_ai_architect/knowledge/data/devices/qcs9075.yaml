id: qcs9075
name: Qualcomm QCS9075
vendor: Qualcomm
aliases: [iq-9075, dragonwing iq-9075, qualcomm iq-9075, iq9, dragonwing iq9]
description: An industrial module with two Hexagon NPUs and 36 GB. One inference uses one NPU.
units:
  npu:
    architecture: hexagon
    cores: 2
    clock_mhz: 1400
    peak_gops: {fp16: 25000, int8: 100000}
    parallel_inferences: 2
    sram_mb: 16
    active_w: 14
    runtimes:
      qnn: [int8, fp16]
      tflite: [int8, fp16]
  cpu:
    architecture: cortex-a78
    cores: 8
    clock_mhz: 2360
    peak_gops: {fp32: 302.1, fp16: 604.2, int8: 1208.3}
    sram_mb: 4
    active_w: 11
    runtimes:
      ncnn: [fp16, fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
memory_gb: 36
memory_bandwidth_gbs: 76.8
os_memory_mb: 1800
idle_w: 6
carrier_w: 2
price_usd: 1100
carrier_price_usd: 400
mass_g: 60
carrier_mass_g: 150
process_nm: 5
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
