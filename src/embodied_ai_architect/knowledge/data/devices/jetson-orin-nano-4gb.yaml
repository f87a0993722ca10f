id: jetson-orin-nano-4gb
name: Jetson Orin Nano 4GB
vendor: NVIDIA
aliases: [orin nano 4gb, orin nano 4, orin nano 4g, orin nano super 4gb, jetson orin nano super 4gb]
description: The smallest Orin module, with half the GPU and memory bus of the 8 GB one.
units:
  gpu:
    architecture: ampere
    cores: 512
    clock_mhz: 1020
    peak_gops: {fp32: 4178, fp16: 8356, int8: 16712}
    sram_mb: 1
    active_w: 8
    runtimes:
      tensorrt: [fp16, int8, fp32]
      pytorch: [fp32, fp16]
  cpu:
    architecture: cortex-a78
    cores: 6
    clock_mhz: 1728
    peak_gops: {fp32: 165.9, fp16: 331.8, int8: 663.6}
    sram_mb: 4
    active_w: 4
    runtimes:
      ncnn: [fp16, fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
modes:
  - name: 25W_SUPER
    power_limit_w: 25
  - name: 10W
    power_limit_w: 10
    memory_bandwidth_gbs: 34.1
    units:
      gpu: {cores: 512, clock_mhz: 624.75}
      cpu: {cores: 6, clock_mhz: 1510.4}
  - name: 7W_AI
    power_limit_w: 7
    memory_bandwidth_gbs: 34.1
    units:
      gpu: {cores: 512, clock_mhz: 408}
      cpu: {cores: 4, clock_mhz: 806.4}
  - name: 7W_CPU
    power_limit_w: 7
    memory_bandwidth_gbs: 34.1
    units:
      gpu: {cores: 512, clock_mhz: 306}
      cpu: {cores: 4, clock_mhz: 960}
memory_gb: 4
memory_bandwidth_gbs: 51.2
os_memory_mb: 900
idle_w: 3.6
carrier_w: 0.7
price_usd: 349
carrier_price_usd: 120
mass_g: 28
carrier_mass_g: 55
process_nm: 8
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.gpu: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md;
    github.com/LineageOS/android_device_nvidia_concord/nvpmodel/nvpmodel_p3767_0004.conf;
    https://www.brojogopalsapui.com/dark/ai-foundations/sub_contents/AI_hardware/jetson_orin_nano_dark.html.
    The FP32 peak is the TF32 tensor rate, half that of FP16.
  units.cpu: as for the GPU. The peaks follow from the SIMD width.
  modes: as for the GPU.
  memory_gb: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md
  memory_bandwidth_gbs: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md
  price_usd: NVIDIA module list, 1000+ units, 2026-09 (was 229 before mid-2026), second-hand
  idle_w: "arXiv 2409.16808: 4.34 W with the carrier"
  process_nm: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md
