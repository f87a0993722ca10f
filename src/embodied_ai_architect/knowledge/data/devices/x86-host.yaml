id: x86-host
name: Generic x86 host
vendor: generic
aliases: [x86 pc, desktop pc, xeon host]
description: A desktop or small server with eight AVX2 cores, as the host of a PCIe card.
units:
  cpu:
    architecture: x86-avx2
    cores: 8
    clock_mhz: 3500
    peak_gops: {fp32: 896, int8: 1792}
    sram_mb: 16
    active_w: 80
    speed_per_clock: 1.3
    runtimes:
      onnxruntime: [fp32, int8]
      openvino: [fp32, int8]
      pytorch: [fp32]
      opencv-dnn: [fp32]
memory_gb: 32
memory_bandwidth_gbs: 51.2
os_memory_mb: 1500
idle_w: 35
price_usd: 900
mass_g: 6000
embedded: false
sources:
  default: "assumed: a typical machine, not a product"
