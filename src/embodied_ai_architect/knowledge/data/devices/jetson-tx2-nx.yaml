id: jetson-tx2-nx
name: Jetson TX2 NX
vendor: NVIDIA
aliases: [tx2 nx]
description: The TX2's processor on the small connector, with 4 GB.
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
  - name: MAXQ
    power_limit_w: 7.5
    units:
      gpu: {cores: 256, clock_mhz: 850}
      cpu: {cores: 4, clock_mhz: 1200}
memory_gb: 4
memory_bandwidth_gbs: 51.2
os_memory_mb: 800
idle_w: 2
carrier_w: 0.7
price_usd: 249
carrier_price_usd: 120
mass_g: 20
carrier_mass_g: 55
process_nm: 16
in_production: false
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
