id: qcs8550
name: Qualcomm QCS8550
vendor: Qualcomm
aliases: [qcm8550, dragonwing qcs8550, snapdragon 8 gen 2]
description: >-
  A module with the processor of the Snapdragon 8 Gen 2 and 12 GB. Three small cores are left out of the CPU.
units:
  npu:
    architecture: hexagon
    cores: 1
    clock_mhz: 1400
    peak_gops: {fp16: 12000, int8: 48000}
    sram_mb: 8
    active_w: 6
    runtimes:
      qnn: [int8, fp16]
      tflite: [int8, fp16]
  cpu:
    architecture: cortex-a715
    cores: 5
    clock_mhz: 2800
    peak_gops: {fp32: 224, fp16: 448, int8: 1792}
    sram_mb: 8
    active_w: 8
    speed_per_clock: 1.15
    runtimes:
      ncnn: [fp16, fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
memory_gb: 12
memory_bandwidth_gbs: 67
os_memory_mb: 1200
idle_w: 2
carrier_w: 1
price_usd: 550
carrier_price_usd: 250
mass_g: 20
carrier_mass_g: 70
process_nm: 4
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: >-
    Peak: second-hand. A headline figure; the FP16 peak is assumed. Clock and on-chip memory are assumed.
