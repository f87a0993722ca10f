id: imx93
name: NXP i.MX 93
vendor: NXP
aliases: [frdm-imx93]
description: A low-power processor with an Ethos-U65 micro-NPU and two Cortex-A55 cores; as a board with 2 GB.
units:
  npu:
    architecture: ethos-u
    cores: 1
    clock_mhz: 1000
    peak_gops: {int8: 500}
    sram_mb: 0.375
    active_w: 0.5
    runtimes:
      tflite: [int8]
  cpu:
    architecture: cortex-a55
    cores: 2
    clock_mhz: 1700
    peak_gops: {fp32: 27.2, fp16: 54.4, int8: 108.8}
    sram_mb: 0.25
    active_w: 0.7
    speed_per_clock: 0.36
    runtimes:
      ncnn: [fp16, fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
memory_gb: 2
memory_bandwidth_gbs: 7.4
os_memory_mb: 350
idle_w: 1.1
price_usd: 90
mass_g: 55
process_nm: 16
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: >-
    Peak: https://emb-exp.com/nxp-npus-understanding-the-shift. Clock and on-chip memory are assumed.
