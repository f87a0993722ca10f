id: jetson-xavier-nx
name: Jetson Xavier NX
vendor: NVIDIA
aliases: [xavier nx]
description: The small Volta module, since replaced by the Orin NX.
units:
  gpu:
    architecture: volta
    cores: 384
    clock_mhz: 1109.25
    peak_gops: {fp32: 852, fp16: 6815, int8: 13630}
    sram_mb: 0.5
    active_w: 12
    runtimes:
      tensorrt: [fp16, int8, fp32]
      pytorch: [fp32, fp16]
  dla:
    architecture: nvdla
    cores: 2
    clock_mhz: 1100.8
    peak_gops: {fp16: 4509, int8: 9018}
    parallel_inferences: 2
    sram_mb: 0.5
    active_w: 4
    runtimes:
      tensorrt: [int8, fp16]
  cpu:
    architecture: carmel
    cores: 6
    clock_mhz: 1420.8
    peak_gops: {fp32: 136.4, fp16: 272.8, int8: 272.8}
    sram_mb: 4
    active_w: 5
    speed_per_clock: 0.65
    runtimes:
      ncnn: [fp16, fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
modes:
  - name: 20W_6CORE
    power_limit_w: 20
  - name: 20W_4CORE
    power_limit_w: 20
    units:
      cpu: {cores: 4, clock_mhz: 1420.8}
  - name: 20W_2CORE
    power_limit_w: 20
    units:
      cpu: {cores: 2, clock_mhz: 1907.2}
  - name: 15W_6CORE
    power_limit_w: 15
    memory_bandwidth_gbs: 51.2
  - name: 15W_4CORE
    power_limit_w: 15
    memory_bandwidth_gbs: 51.2
    units:
      cpu: {cores: 4, clock_mhz: 1420.8}
  - name: 15W_2CORE
    power_limit_w: 15
    memory_bandwidth_gbs: 51.2
    units:
      cpu: {cores: 2, clock_mhz: 1907.2}
  - name: 10W_4CORE
    power_limit_w: 10
    memory_bandwidth_gbs: 51.2
    units:
      gpu: {cores: 384, clock_mhz: 803.25}
      dla: {cores: 2, clock_mhz: 896}
      cpu: {cores: 4, clock_mhz: 1190.4}
  - name: 10W_2CORE
    power_limit_w: 10
    memory_bandwidth_gbs: 51.2
    units:
      gpu: {cores: 384, clock_mhz: 803.25}
      dla: {cores: 2, clock_mhz: 896}
      cpu: {cores: 2, clock_mhz: 1497.6}
memory_gb: 8
memory_bandwidth_gbs: 59.7
os_memory_mb: 900
idle_w: 3.2
carrier_w: 0.7
price_usd: 599
carrier_price_usd: 120
mass_g: 24
carrier_mass_g: 55
process_nm: 12
in_production: false
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.gpu: >-
    github.com/ultralytics/ultralytics/docs/en/guides/nvidia-jetson.md;
    github.com/LineageOS/android_device_nvidia_galen/nvpmodel/nvpmodel_t194_p3668.conf;
    github.com/areuther/ai-accelerators/peak_accelerators_ieee_hpec_2023.csv. The peaks take Orin's rates per
    core.
  units.dla: "assumed: 2048 INT8 MACs in each DLA, and half as many in FP16"
  units.cpu: as for the GPU. The peaks follow from the SIMD width.
  modes: "as for the GPU. Assumed: 20W_4CORE, 20W_2CORE, 15W_4CORE, 15W_2CORE, 10W_2CORE."
  memory_gb: github.com/ultralytics/ultralytics/docs/en/guides/nvidia-jetson.md
  memory_bandwidth_gbs: github.com/ultralytics/ultralytics/docs/en/guides/nvidia-jetson.md
  price_usd: NVIDIA module list, 1000+ units, 2026-09 (was 479 before mid-2026), second-hand
