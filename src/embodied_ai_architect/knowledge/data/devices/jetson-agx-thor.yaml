id: jetson-agx-thor
name: Jetson AGX Thor
vendor: NVIDIA
aliases: [thor, agx thor, jetson thor, jetson t5000, t5000]
description: The Blackwell T5000 module, for humanoids and large transformers.
units:
  gpu:
    architecture: blackwell
    cores: 2560
    clock_mhz: 1570
    peak_gops: {fp32: 128614, fp16: 257229, int8: 514458}
    sram_mb: 32
    active_w: 95
    runtimes:
      tensorrt: [fp16, int8, fp32]
      pytorch: [fp32, fp16]
  cpu:
    architecture: neoverse-v3
    cores: 14
    clock_mhz: 2601
    peak_gops: {fp32: 1164.8, fp16: 2329.6, int8: 9318.4}
    sram_mb: 16
    active_w: 35
    speed_per_clock: 1.7
    runtimes:
      ncnn: [fp16, fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
modes:
  - name: spec-max
    power_limit_w: 130
  - name: 120W
    power_limit_w: 120
    units:
      gpu: {cores: 2560, clock_mhz: 1386}
      cpu: {cores: 14, clock_mhz: 2601}
  - name: 90W
    power_limit_w: 90
    units:
      gpu: {cores: 1536, clock_mhz: 1530}
      cpu: {cores: 14, clock_mhz: 2601}
  - name: 70W
    power_limit_w: 70
    units:
      gpu: {cores: 1536, clock_mhz: 1530}
      cpu: {cores: 12, clock_mhz: 1998}
memory_gb: 128
memory_bandwidth_gbs: 273
os_memory_mb: 2500
idle_w: 18
carrier_w: 5
price_usd: 4999
carrier_price_usd: 700
mass_g: 350
carrier_mass_g: 200
process_nm: 4
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.gpu: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md;
    github.com/ultralytics/ultralytics/docs/en/guides/nvidia-jetson.md. The FP32 peak is the TF32 tensor rate,
    half that of FP16.
  units.cpu: as for the GPU. The peaks follow from the SIMD width.
  modes: as for the GPU.
  memory_gb: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md
  memory_bandwidth_gbs: >-
    github.com/tanioklyce-dev/robot_research/wiki/syntheses/platforms/jetson-module-ladder-power-performance.md
  price_usd: NVIDIA module list, 1000+ units, 2026-09 (was 3499 before mid-2026), second-hand
