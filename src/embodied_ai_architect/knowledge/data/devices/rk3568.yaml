id: rk3568
name: Rockchip RK3568
vendor: Rockchip
aliases: [rk3566-rk3568, rock 3a, rock 3b, odroid-m1]
description: An industrial board with one small NPU core, four Cortex-A55 cores and 4 GB.
units:
  npu:
    architecture: rknpu
    cores: 1
    clock_mhz: 1000
    peak_gops: {fp16: 500, int8: 1000}
    sram_mb: 0.25
    active_w: 1.2
    runtimes:
      rknn: [int8, fp16]
  cpu:
    architecture: cortex-a55
    cores: 4
    clock_mhz: 2000
    peak_gops: {fp32: 64, fp16: 128, int8: 256}
    sram_mb: 0.5
    active_w: 2
    speed_per_clock: 0.36
    runtimes:
      ncnn: [fp16, fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
memory_gb: 4
memory_bandwidth_gbs: 12.5
os_memory_mb: 300
idle_w: 1.7
price_usd: 80
mass_g: 48
process_nm: 22
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: >-
    Peak: https://www.shiningltd.com/rk3568-and-rk3588-motherboard/;
    github.com/airockchip/rknn_model_zoo/README.md; github.com/ThomasKaiser/sbc-bench/Results.md. Clock and
    on-chip memory are assumed.
  process_nm: https://www.shiningltd.com/rk3568-and-rk3588-motherboard/
