id: jetson-orin-nx-16gb
name: Jetson Orin NX 16GB
vendor: NVIDIA
aliases: [orin nx 16gb, orin nx 16, orin nx 16g]
description: The fastest Orin module on the small connector, with two DLAs.
units:
  gpu:
    architecture: ampere
    cores: 1024
    clock_mhz: 1173
    peak_gops: {fp32: 9609, fp16: 19218, int8: 38437}
    sram_mb: 2
    active_w: 18
    runtimes:
      tensorrt: [fp16, int8, fp32]
      pytorch: [fp32, fp16]
  dla:
    architecture: nvdla
    cores: 2
    clock_mhz: 1228.8
    peak_gops: {fp16: 5033, int8: 40265}
    parallel_inferences: 2
    sram_mb: 1
    active_w: 10
    runtimes:
      tensorrt: [int8, fp16]
  cpu:
    architecture: cortex-a78
    cores: 8
    clock_mhz: 1984
    peak_gops: {fp32: 254, fp16: 507.9, int8: 1015.8}
    sram_mb: 4
    active_w: 7.5
    runtimes:
      ncnn: [fp16, fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
modes:
  - name: MAXN_SUPER
  - name: 40W_SUPER
    power_limit_w: 40
    units:
      dla: {cores: 2, clock_mhz: 908.8}
      cpu: {cores: 8, clock_mhz: 1497.6}
  - name: MAXN
    units:
      gpu: {cores: 1024, clock_mhz: 918}
      dla: {cores: 2, clock_mhz: 614.4}
  - name: 25W
    power_limit_w: 25
    units:
      gpu: {cores: 1024, clock_mhz: 408}
      dla: {cores: 2, clock_mhz: 614.4}
      cpu: {cores: 8, clock_mhz: 1497.6}
  - name: 15W
    power_limit_w: 15
    units:
      gpu: {cores: 512, clock_mhz: 612}
      dla: {cores: 2, clock_mhz: 614.4}
      cpu: {cores: 4, clock_mhz: 1420.8}
  - name: 10W
    power_limit_w: 10
    memory_bandwidth_gbs: 68.3
    units:
      gpu: {cores: 512, clock_mhz: 612}
      dla: {cores: 1, clock_mhz: 153.6}
      cpu: {cores: 4, clock_mhz: 1190.4}
memory_gb: 16
memory_bandwidth_gbs: 102.4
os_memory_mb: 900
idle_w: 5
carrier_w: 0.7
price_usd: 999
carrier_price_usd: 120
mass_g: 28
carrier_mass_g: 55
process_nm: 8
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.gpu: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md;
    https://www.brojogopalsapui.com/dark/ai-foundations/sub_contents/AI_hardware/jetson_orin_nano_dark.html;
    github.com/LineageOS/android_device_nvidia_concord/nvpmodel/nvpmodel_p3767_0000.conf. The FP32 peak is the
    TF32 tensor rate, half that of FP16.
  units.dla: as for the GPU. The FP16 peak is assumed.
  units.cpu: as for the GPU. The peaks follow from the SIMD width.
  modes: as for the GPU.
  memory_gb: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md
  memory_bandwidth_gbs: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md
  price_usd: NVIDIA module list, 1000+ units, 2026-09 (was 699 before mid-2026), second-hand
  process_nm: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md
