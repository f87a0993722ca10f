id: rk3562
name: Rockchip RK3562
vendor: Rockchip
description: An industrial board with one NPU core, four Cortex-A53 cores and 2 GB.
units:
  npu:
    architecture: rknpu
    cores: 1
    clock_mhz: 1000
    peak_gops: {fp16: 512, int8: 1024}
    sram_mb: 0.25
    active_w: 1.1
    runtimes:
      rknn: [int8, fp16]
  cpu:
    architecture: cortex-a53
    cores: 4
    clock_mhz: 2000
    peak_gops: {fp32: 64, int8: 128}
    sram_mb: 0.5
    active_w: 1.8
    speed_per_clock: 0.3
    runtimes:
      ncnn: [fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
memory_gb: 2
memory_bandwidth_gbs: 10.6
os_memory_mb: 280
idle_w: 1.2
price_usd: 85
mass_g: 45
process_nm: 22
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
