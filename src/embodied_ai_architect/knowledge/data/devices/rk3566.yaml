id: rk3566
name: Rockchip RK3566
vendor: Rockchip
aliases: [orange pi 3b, orange pi cm4, radxa zero 3w, rock 3c]
description: The consumer version of the RK3568, on a board with 2 GB.
units:
  npu:
    architecture: rknpu
    cores: 1
    clock_mhz: 800
    peak_gops: {fp16: 400, int8: 800}
    sram_mb: 0.25
    active_w: 1.1
    runtimes:
      rknn: [int8, fp16]
  cpu:
    architecture: cortex-a55
    cores: 4
    clock_mhz: 1810
    peak_gops: {fp32: 57.9, fp16: 115.8, int8: 231.7}
    sram_mb: 0.5
    active_w: 2
    speed_per_clock: 0.36
    runtimes:
      ncnn: [fp16, fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
memory_gb: 2
memory_bandwidth_gbs: 8.5
os_memory_mb: 280
idle_w: 1.3
price_usd: 50
mass_g: 35
process_nm: 22
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: >-
    Peak: https://www.github.com/KumaTea/pytorch-aarch64/issues/12;
    github.com/airockchip/rknn_model_zoo/README.md. Clock and on-chip memory are assumed.
  units.cpu: >-
    github.com/geerlingguy/top500-benchmark/README.md; github.com/ThomasKaiser/sbc-bench/Results.md. The peaks
    follow from the SIMD width.
