id: jetson-orin-nano-super-8gb
name: Jetson Orin Nano Super 8GB
vendor: NVIDIA
aliases: [orin nano super, jetson orin nano super, orin nano super 8gb, orin nano 8gb super,
  jetson orin nano 8gb super, nano super, orin super]
description: The Orin Nano 8GB module, flashed with the Super power modes of JetPack 6.2.
units:
  gpu:
    architecture: ampere
    cores: 1024
    clock_mhz: 1020
    peak_gops: {fp32: 8356, fp16: 16712, int8: 33423}
    sram_mb: 2
    active_w: 14
    runtimes:
      tensorrt: [fp16, int8, fp32]
      pytorch: [fp32, fp16]
      ncnn: [fp16]
  cpu:
    architecture: cortex-a78
    cores: 6
    clock_mhz: 1728
    peak_gops: {fp32: 165.9, fp16: 331.8, int8: 663.6}
    sram_mb: 4
    active_w: 4.2
    runtimes:
      ncnn: [fp16, fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
modes:
  - name: MAXN_SUPER
  - name: 25W
    power_limit_w: 25
    units:
      gpu: {cores: 1024, clock_mhz: 918}
      cpu: {cores: 6, clock_mhz: 1344}
  - name: 15W
    power_limit_w: 15
    memory_bandwidth_gbs: 68.3
    units:
      gpu: {cores: 1024, clock_mhz: 612}
      cpu: {cores: 6, clock_mhz: 1497.6}
  - name: 7W
    power_limit_w: 7
    memory_bandwidth_gbs: 68.3
    units:
      gpu: {cores: 512, clock_mhz: 408}
      cpu: {cores: 4, clock_mhz: 960}
memory_gb: 8
memory_bandwidth_gbs: 102.4
os_memory_mb: 900
idle_w: 4.5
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
    github.com/ultralytics/ultralytics/docs/en/guides/nvidia-jetson.md;
    https://www.brojogopalsapui.com/dark/ai-foundations/sub_contents/AI_hardware/jetson_orin_nano_dark.html.
    The FP32 peak is the TF32 tensor rate, half that of FP16.
  units.cpu: as for the GPU. The peaks follow from the SIMD width.
  modes: "as for the GPU. Assumed: 7W."
  memory_gb: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md
  memory_bandwidth_gbs: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md
  price_usd: NVIDIA module list, 1000+ units, 2026-09 (was 249 before mid-2026), second-hand
  process_nm: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md
