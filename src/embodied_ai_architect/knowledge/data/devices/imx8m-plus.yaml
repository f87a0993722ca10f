id: imx8m-plus
name: NXP i.MX 8M Plus
vendor: NXP
aliases: [i.mx 8m plus, imx8mp, imx8m+, nxp imx8mp]
description: An industrial processor with a Vivante NPU and an ISP; as a module with 4 GB.
units:
  npu:
    architecture: vivante
    cores: 1
    clock_mhz: 1000
    peak_gops: {int8: 2300}
    sram_mb: 0.25
    active_w: 1.2
    runtimes:
      tflite: [int8]
      tengine: [int8]
  cpu:
    architecture: cortex-a53
    cores: 4
    clock_mhz: 1800
    peak_gops: {fp32: 57.6, int8: 115.2}
    sram_mb: 0.5
    active_w: 1.5
    speed_per_clock: 0.3
    runtimes:
      ncnn: [fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
memory_gb: 4
memory_bandwidth_gbs: 16
os_memory_mb: 450
idle_w: 1.7
carrier_w: 0.5
price_usd: 120
carrier_price_usd: 90
mass_g: 12
carrier_mass_g: 55
process_nm: 14
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: >-
    Peak: https://emb-exp.com/nxp-npus-understanding-the-shift. Clock and on-chip memory are assumed.
