id: rk3576
name: Rockchip RK3576
vendor: Rockchip
aliases: [rock 4d, nanopi m5, armsom sige5]
description: >-
  A board with two NPU cores and 4 GB. One inference uses one core. Four Cortex-A53 cores are left out of the
  CPU.
units:
  npu:
    architecture: rknpu
    cores: 2
    clock_mhz: 1000
    peak_gops: {fp16: 3000, int8: 6000}
    parallel_inferences: 2
    sram_mb: 2
    active_w: 2.4
    runtimes:
      rknn: [int8, fp16]
  cpu:
    architecture: cortex-a72
    cores: 4
    clock_mhz: 2200
    peak_gops: {fp32: 70.4, int8: 140.8}
    sram_mb: 1
    active_w: 3.8
    speed_per_clock: 0.55
    runtimes:
      ncnn: [fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
memory_gb: 4
memory_bandwidth_gbs: 17
os_memory_mb: 350
idle_w: 1.6
price_usd: 100
mass_g: 45
process_nm: 8
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: >-
    Peak:
    https://www.armbasedsolutions.com/cases-detail/rk3588-vs-rk3576-yolo-inference-performance-shows-over-30-gap;
    https://boardor.com/blog/performance-evaluation-of-rockchip-rk3588-to-rk3562-npu-part-1;
    github.com/airockchip/rknn_model_zoo/README.md. A headline figure, which may count sparsity. Clock and
    on-chip memory are assumed.
  units.cpu: >-
    https://www.armbasedsolutions.com/cases-detail/rk3588-vs-rk3576-yolo-inference-performance-shows-over-30-gap;
    github.com/ThomasKaiser/sbc-bench/Results.md. The peaks follow from the SIMD width.
  process_nm: >-
    https://www.armbasedsolutions.com/cases-detail/rk3588-vs-rk3576-yolo-inference-performance-shows-over-30-gap
