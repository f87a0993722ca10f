id: jetson-tx2
name: Jetson TX2
vendor: NVIDIA
aliases: [tx2]
description: A Pascal module without tensor cores or fast INT8. Its two Denver cores are left out of the CPU.
units:
  gpu:
    architecture: pascal
    cores: 256
    clock_mhz: 1300
    peak_gops: {fp32: 666, fp16: 1331}
    sram_mb: 0.5
    active_w: 9.5
    runtimes:
      tensorrt: [fp16, fp32]
      pytorch: [fp32, fp16]
      ncnn: [fp16]
  cpu:
    architecture: cortex-a57
    cores: 4
    clock_mhz: 2000
    peak_gops: {fp32: 64, int8: 128}
    sram_mb: 2
    active_w: 4
    speed_per_clock: 0.5
    runtimes:
      ncnn: [fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
modes:
  - name: MAXN
    power_limit_w: 15
  - name: MAXP_CORE_ALL
    units:
      gpu: {cores: 256, clock_mhz: 1120}
      cpu: {cores: 4, clock_mhz: 1400}
  - name: MAXQ
    units:
      gpu: {cores: 256, clock_mhz: 850}
      cpu: {cores: 4, clock_mhz: 1200}
memory_gb: 8
memory_bandwidth_gbs: 59.7
os_memory_mb: 800
idle_w: 2
carrier_w: 1
price_usd: 479
carrier_price_usd: 175
mass_g: 85
carrier_mass_g: 41
process_nm: 16
in_production: false
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.gpu: >-
    https://gist.github.com/ZekunZh/75fa879061bbba436ca226838042dfd9;
    github.com/LineageOS/android_device_nvidia_quill/nvpmodel/nvpmodel_t186.conf;
    https://cpu-gpu.alldbin.com/graphics-card-comparison/Jetson-TX2-GPU-and-Jetson-Nano-comparison.html
  units.cpu: as for the GPU. The peaks follow from the SIMD width.
  modes: as for the GPU.
  process_nm: https://gist.github.com/ZekunZh/75fa879061bbba436ca226838042dfd9
