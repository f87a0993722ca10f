id: rk3588
name: Rockchip RK3588
vendor: Rockchip
aliases: [rk3588s, orange pi 5, orange pi 5 plus, orange pi 5 pro, orange pi 5 max, opi5, rock 5, rock 5a,
  rock 5b, radxa rock 5b, turing rk1, khadas edge2, nanopi r6s]
description: >-
  A board with three NPU cores and 8 GB. One inference uses one core. Four Cortex-A55 cores are left out of
  the CPU.
units:
  npu:
    architecture: rknpu
    cores: 3
    clock_mhz: 1000
    peak_gops: {fp16: 3072, int8: 6144}
    parallel_inferences: 3
    sram_mb: 1.125
    active_w: 3.6
    runtimes:
      rknn: [int8, fp16]
  cpu:
    architecture: cortex-a76
    cores: 4
    clock_mhz: 2400
    peak_gops: {fp32: 153.6, fp16: 307.2, int8: 614.4}
    sram_mb: 3
    active_w: 5.5
    speed_per_clock: 0.85
    runtimes:
      ncnn: [fp16, fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
      armnn: [fp32, int8]
      opencv-dnn: [fp32]
      pytorch: [fp32]
  gpu:
    architecture: valhall
    cores: 256
    clock_mhz: 1000
    peak_gops: {fp32: 512, fp16: 1024, int8: 2048}
    sram_mb: 1
    active_w: 3.2
    runtimes:
      armnn: [fp32, int8]
memory_gb: 8
memory_bandwidth_gbs: 33.8
os_memory_mb: 400
idle_w: 2.2
price_usd: 170
mass_g: 50
process_nm: 8
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: github.com/airockchip/rknn_model_zoo/README.md
  units.cpu: >-
    https://www.armbasedsolutions.com/cases-detail/rk3588-vs-rk3576-yolo-inference-performance-shows-over-30-gap;
    github.com/geerlingguy/top500-benchmark/README.md; github.com/ThomasKaiser/sbc-bench/Results.md;
    https://github.com/geerlingguy/sbc-reviews/issues/38. The peaks follow from the SIMD width.
  price_usd: >-
    assumed: an 8 GB board such as the Orange Pi 5. The 32 GB Turing RK1 module was USD 299 in 2023-24
    (github.com/geerlingguy/sbc-reviews/issues/38).
