id: jetson-agx-xavier
name: Jetson AGX Xavier
vendor: NVIDIA
aliases: [agx xavier, xavier agx, jetson xavier agx]
description: The large Volta module, since replaced by the AGX Orin.
units:
  gpu:
    architecture: volta
    cores: 512
    clock_mhz: 1377
    peak_gops: {fp32: 1410, fp16: 11280, int8: 22561}
    sram_mb: 0.5
    active_w: 24
    runtimes:
      tensorrt: [fp16, int8, fp32]
      pytorch: [fp32, fp16]
  dla:
    architecture: nvdla
    cores: 2
    clock_mhz: 1395.2
    peak_gops: {fp16: 5714, int8: 11429}
    parallel_inferences: 2
    sram_mb: 0.5
    active_w: 6
    runtimes:
      tensorrt: [int8, fp16]
  cpu:
    architecture: carmel
    cores: 8
    clock_mhz: 2200
    peak_gops: {fp32: 281.6, fp16: 563.2, int8: 563.2}
    sram_mb: 4
    active_w: 14
    speed_per_clock: 0.65
    runtimes:
      ncnn: [fp16, fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
      armnn: [fp32, int8]
modes:
  - name: MAXN
  - name: 30W_ALL
    power_limit_w: 30
    memory_bandwidth_gbs: 102.4
    units:
      gpu: {cores: 512, clock_mhz: 900}
      dla: {cores: 2, clock_mhz: 1050}
      cpu: {cores: 8, clock_mhz: 1200}
  - name: 30W_6CORE
    power_limit_w: 30
    memory_bandwidth_gbs: 102.4
    units:
      gpu: {cores: 512, clock_mhz: 900}
      dla: {cores: 2, clock_mhz: 1050}
      cpu: {cores: 6, clock_mhz: 1450}
  - name: 30W_4CORE
    power_limit_w: 30
    memory_bandwidth_gbs: 102.4
    units:
      gpu: {cores: 512, clock_mhz: 900}
      dla: {cores: 2, clock_mhz: 1050}
      cpu: {cores: 4, clock_mhz: 1780}
  - name: 30W_2CORE
    power_limit_w: 30
    memory_bandwidth_gbs: 102.4
    units:
      gpu: {cores: 512, clock_mhz: 900}
      dla: {cores: 2, clock_mhz: 1050}
      cpu: {cores: 2, clock_mhz: 2100}
  - name: 15W
    power_limit_w: 15
    memory_bandwidth_gbs: 85.2
    units:
      gpu: {cores: 512, clock_mhz: 670}
      dla: {cores: 2, clock_mhz: 750}
      cpu: {cores: 4, clock_mhz: 1200}
  - name: 10W
    power_limit_w: 10
    memory_bandwidth_gbs: 68.2
    units:
      gpu: {cores: 256, clock_mhz: 520}
      dla: {cores: 2, clock_mhz: 550}
      cpu: {cores: 2, clock_mhz: 1200}
memory_gb: 32
memory_bandwidth_gbs: 136.5
os_memory_mb: 1400
idle_w: 5
carrier_w: 2.5
price_usd: 1599
carrier_price_usd: 450
mass_g: 280
carrier_mass_g: 130
process_nm: 12
in_production: false
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.gpu: >-
    github.com/ultralytics/ultralytics/docs/en/guides/nvidia-jetson.md;
    github.com/LineageOS/android_device_nvidia_galen/nvpmodel/nvpmodel_t194.conf;
    github.com/areuther/ai-accelerators/peak_accelerators_ieee_hpec_2023.csv. The peaks take Orin's rates per
    core.
  units.dla: "assumed: 2048 INT8 MACs in each DLA, and half as many in FP16"
  units.cpu: as for the GPU. The peaks follow from the SIMD width.
  modes: "as for the GPU. Assumed: 30W_6CORE, 30W_4CORE, 30W_2CORE."
  memory_gb: github.com/ultralytics/ultralytics/docs/en/guides/nvidia-jetson.md
  memory_bandwidth_gbs: github.com/ultralytics/ultralytics/docs/en/guides/nvidia-jetson.md
  price_usd: NVIDIA module list, 1000+ units, 2026-09 (was 1099 before mid-2026), second-hand
