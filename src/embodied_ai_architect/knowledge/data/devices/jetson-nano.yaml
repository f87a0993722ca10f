id: jetson-nano
name: Jetson Nano
vendor: NVIDIA
aliases: [jetson nano 4gb, jetson nano b01, original jetson nano]
description: The Maxwell module of 2019. It has FP16 but no fast INT8, and stops at JetPack 4.6.
units:
  gpu:
    architecture: maxwell
    cores: 128
    clock_mhz: 921
    peak_gops: {fp32: 236, fp16: 472}
    sram_mb: 0.25
    active_w: 5.8
    runtimes:
      tensorrt: [fp16, fp32]
      pytorch: [fp32, fp16]
      ncnn: [fp16]
      opencv-dnn: [fp32, fp16]
  cpu:
    architecture: cortex-a57
    cores: 4
    clock_mhz: 1430
    peak_gops: {fp32: 45.8, int8: 91.5}
    sram_mb: 2
    active_w: 3.2
    speed_per_clock: 0.5
    runtimes:
      ncnn: [fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
      opencv-dnn: [fp32]
modes:
  - name: 10W
    power_limit_w: 10
  - name: 5W
    power_limit_w: 5
    units:
      gpu: {cores: 128, clock_mhz: 640}
      cpu: {cores: 2, clock_mhz: 918}
memory_gb: 4
memory_bandwidth_gbs: 25.6
os_memory_mb: 700
idle_w: 1.9
carrier_w: 0.7
price_usd: 199
carrier_price_usd: 80
mass_g: 18
carrier_mass_g: 55
process_nm: 20
in_production: false
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.gpu: >-
    github.com/ultralytics/ultralytics/docs/en/guides/nvidia-jetson.md;
    https://cpu-gpu.alldbin.com/graphics-card-comparison/Jetson-TX2-GPU-and-Jetson-Nano-comparison.html
  units.cpu: as for the GPU. The peaks follow from the SIMD width.
  modes: "as for the GPU. Assumed: 5W."
  memory_gb: github.com/ultralytics/ultralytics/docs/en/guides/nvidia-jetson.md
  memory_bandwidth_gbs: github.com/ultralytics/ultralytics/docs/en/guides/nvidia-jetson.md
  price_usd: NVIDIA module list, 1000+ units, 2026-09 (was 129 before mid-2026), second-hand
  idle_w: "arXiv 2409.16808: 2.64 W with the carrier"
  process_nm: github.com/ultralytics/ultralytics/docs/en/guides/nvidia-jetson.md
