id: qrb5165
name: Qualcomm QRB5165
vendor: Qualcomm
aliases: [rb5, qualcomm rb5, robotics rb5, voxl 2, modalai voxl 2]
description: The processor of the RB5 kit and of the VOXL 2 autopilot, whose mass and price these are.
units:
  npu:
    architecture: hexagon
    cores: 1
    clock_mhz: 1000
    peak_gops: {int8: 15000}
    sram_mb: 1
    active_w: 3.5
    runtimes:
      snpe: [int8]
      tflite: [int8]
  cpu:
    architecture: cortex-a77
    cores: 4
    clock_mhz: 2420
    peak_gops: {fp32: 154.9, fp16: 309.8, int8: 619.5}
    sram_mb: 4
    active_w: 6
    speed_per_clock: 0.95
    runtimes:
      ncnn: [fp16, fp32, int8]
      onnxruntime: [fp32]
      tflite: [fp32, int8]
memory_gb: 8
memory_bandwidth_gbs: 44
os_memory_mb: 900
idle_w: 3
price_usd: 1270
mass_g: 16
process_nm: 7
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: >-
    Peak: github.com/PX4/PX4-user_guide/en/flight_controller/modalai_voxl_2.md;
    github.com/areuther/ai-accelerators/peak_accelerators_ieee_hpec_2023.csv. A headline figure, which may add
    several engines. Clock and on-chip memory are assumed.
  memory_gb: github.com/PX4/PX4-user_guide/en/flight_controller/modalai_voxl_2.md
  mass_g: github.com/PX4/PX4-user_guide/en/flight_controller/modalai_voxl_2.md
