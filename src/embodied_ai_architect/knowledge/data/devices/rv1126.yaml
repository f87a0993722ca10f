id: rv1126
name: Rockchip RV1126
vendor: Rockchip
description: A camera processor with an NPU, an ISP and four 32-bit Cortex-A7 cores; as a board with 1 GB.
units:
  npu:
    architecture: vivante
    cores: 1
    clock_mhz: 800
    peak_gops: {int8: 2000}
    sram_mb: 0.5
    active_w: 1.2
    lacks: [attention]
    runtimes:
      rknn: [int8]
  cpu:
    architecture: cortex-a7
    cores: 4
    clock_mhz: 1500
    peak_gops: {fp32: 12, int8: 24}
    sram_mb: 0.5
    active_w: 0.9
    speed_per_clock: 0.22
memory_gb: 1
memory_bandwidth_gbs: 7.4
os_memory_mb: 250
idle_w: 1
price_usd: 90
mass_g: 30
process_nm: 14
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: >-
    Peak: https://huggingface.co/opencv/opencv_zoo/commit/443b117dfaad489de1a1a1435e96d6a884ef59bd;
    github.com/airockchip/rknn_model_zoo/README.md. The source does not name the chip. Clock and on-chip
    memory are assumed.
