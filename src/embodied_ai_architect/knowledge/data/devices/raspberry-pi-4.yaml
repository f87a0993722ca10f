id: raspberry-pi-4
name: Raspberry Pi 4
vendor: Raspberry Pi
aliases: [rpi4, pi 4, rpi 4b, pi 4b, raspberry pi 4b, raspberry pi 4 model b, raspi 4, raspberry pi 4 8gb,
  cm4, bcm2711]
description: A single-board computer with four Cortex-A72 cores and no accelerator; the 8 GB model.
units:
  cpu:
    architecture: cortex-a72
    cores: 4
    clock_mhz: 1500
    peak_gops: {fp32: 48, int8: 96}
    sram_mb: 1
    active_w: 3.06
    speed_per_clock: 0.55
    runtimes:
      ncnn: [fp32, int8]
      onnxruntime: [fp32, int8]
      tflite: [fp32, fp16, int8]
      openvino: [fp32]
      pytorch: [fp32]
      mnn: [fp32]
      armnn: [fp32, int8]
      opencv-dnn: [fp32]
memory_gb: 8
memory_bandwidth_gbs: 9.6
os_memory_mb: 250
idle_w: 3.06
price_usd: 115
mass_g: 46
process_nm: 28
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.cpu: >-
    github.com/raspberrypi/documentation/documentation/asciidoc/computers/processors/bcm2711.adoc. The peaks
    follow from the SIMD width.
  memory_gb: github.com/raspberrypi/documentation/documentation/asciidoc/computers/processors/bcm2711.adoc
  idle_w: >-
    github.com/raspberrypi/documentation/documentation/asciidoc/computers/raspberry-pi/power-supplies.adoc:
    0.6 A idle and 1.2 A stressed, at 5.1 V
  price_usd: "assumed: list price of the 8 GB model in early 2026"
