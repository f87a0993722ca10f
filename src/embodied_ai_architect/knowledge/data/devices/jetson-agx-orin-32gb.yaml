id: jetson-agx-orin-32gb
name: Jetson AGX Orin 32GB
vendor: NVIDIA
aliases: [agx orin 32gb, agx orin 32, orin agx 32gb, jetson orin agx 32gb]
description: The large Orin module with 14 of its 16 GPU multiprocessors.
units:
  gpu:
    architecture: ampere
    cores: 1792
    clock_mhz: 930.75
    peak_gops: {fp32: 13343, fp16: 26686, int8: 53373}
    sram_mb: 4
    active_w: 26
    runtimes:
      tensorrt: [fp16, int8, fp32]
      pytorch: [fp32, fp16]
      ncnn: [fp16]
  dla:
    architecture: nvdla
    cores: 2
    clock_mhz: 1408
    peak_gops: {fp16: 5767, int8: 46137}
    parallel_inferences: 2
    sram_mb: 1
    active_w: 13
    runtimes:
      tensorrt: [int8, fp16]
  cpu:
    architecture: cortex-a78
    cores: 8
    clock_mhz: 2188.8
    peak_gops: {fp32: 280.2, fp16: 560.3, int8: 1120.7}
    sram_mb: 4
    active_w: 12
    runtimes:
      ncnn: [fp16, fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
      armnn: [fp32, int8]
modes:
  - name: MAXN
  - name: 40W
    power_limit_w: 40
    units:
      gpu: {cores: 1792, clock_mhz: 816}
      dla: {cores: 2, clock_mhz: 1228.8}
      cpu: {cores: 8, clock_mhz: 1497.6}
  - name: 30W
    power_limit_w: 30
    units:
      gpu: {cores: 1024, clock_mhz: 612}
      dla: {cores: 2, clock_mhz: 1369.6}
      cpu: {cores: 8, clock_mhz: 1728}
  - name: 15W
    power_limit_w: 15
    memory_bandwidth_gbs: 136.5
    units:
      gpu: {cores: 768, clock_mhz: 408}
      dla: {cores: 2, clock_mhz: 614.4}
      cpu: {cores: 4, clock_mhz: 1113.6}
memory_gb: 32
memory_bandwidth_gbs: 204.8
os_memory_mb: 1400
idle_w: 8
carrier_w: 3
price_usd: 1799
carrier_price_usd: 450
mass_g: 306
carrier_mass_g: 130
process_nm: 8
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.gpu: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md;
    github.com/tanioklyce-dev/robot_research/wiki/entities/jetson-agx-orin.md;
    github.com/LineageOS/android_device_nvidia_concord/nvpmodel/nvpmodel_p3701_0004.conf;
    https://www.brojogopalsapui.com/dark/ai-foundations/sub_contents/AI_hardware/jetson_orin_nano_dark.html.
    The FP32 peak is the TF32 tensor rate, half that of FP16.
  units.dla: as for the GPU. The FP16 peak is assumed.
  units.cpu: as for the GPU. The peaks follow from the SIMD width.
  modes: as for the GPU.
  memory_gb: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md
  memory_bandwidth_gbs: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md
  price_usd: NVIDIA module list, 1000+ units, 2026-09 (was 1099 before mid-2026), second-hand
  process_nm: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md
