id: jetson-orin-nano-8gb
name: Jetson Orin Nano 8GB
vendor: NVIDIA
aliases: [orin nano, jetson orin nano, orin nano 8gb, orin nano 8, orin nano 8g, orin nano dev kit]
description: The entry Orin module at its original clocks. It has no DLA and no video encoder.
units:
  gpu:
    architecture: ampere
    cores: 1024
    clock_mhz: 624.75
    peak_gops: {fp32: 5118, fp16: 10236, int8: 20472}
    sram_mb: 2
    active_w: 7
    runtimes:
      tensorrt: [fp16, int8, fp32]
      pytorch: [fp32, fp16]
      ncnn: [fp16]
  cpu:
    architecture: cortex-a78
    cores: 6
    clock_mhz: 1510.4
    peak_gops: {fp32: 145, fp16: 290, int8: 580}
    sram_mb: 4
    active_w: 3.4
    runtimes:
      ncnn: [fp16, fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
modes:
  - name: 15W
    power_limit_w: 15
  - name: 7W
    power_limit_w: 7
    units:
      gpu: {cores: 512, clock_mhz: 408}
      cpu: {cores: 4, clock_mhz: 960}
memory_gb: 8
memory_bandwidth_gbs: 68.3
os_memory_mb: 900
idle_w: 4.2
carrier_w: 0.7
price_usd: 399
carrier_price_usd: 120
mass_g: 28
carrier_mass_g: 55
process_nm: 8
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.gpu: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md;
    github.com/LineageOS/android_device_nvidia_concord/nvpmodel/nvpmodel_p3767_0003.conf;
    https://www.brojogopalsapui.com/dark/ai-foundations/sub_contents/AI_hardware/jetson_orin_nano_dark.html.
    The FP32 peak is the TF32 tensor rate, half that of FP16.
  units.cpu: as for the GPU. The peaks follow from the SIMD width.
  modes: as for the GPU.
  memory_gb: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md
  memory_bandwidth_gbs: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md
  price_usd: NVIDIA module list, 1000+ units, 2026-09 (was 249 before mid-2026), second-hand
  process_nm: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md
