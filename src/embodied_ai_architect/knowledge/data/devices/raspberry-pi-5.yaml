id: raspberry-pi-5
name: Raspberry Pi 5
vendor: Raspberry Pi
aliases: [rpi5, pi 5, raspberry pi 5b, raspi 5, raspberry pi 5 8gb, pi 5 8gb, cm5, bcm2712]
description: >-
  A single-board computer with four Cortex-A76 cores and one PCIe lane for an accelerator; the 8 GB model.
units:
  cpu:
    architecture: cortex-a76
    cores: 4
    clock_mhz: 2400
    peak_gops: {fp32: 153.6, fp16: 307.2, int8: 614.4}
    sram_mb: 4
    active_w: 6.5
    speed_per_clock: 0.85
    runtimes:
      ncnn: [fp32, fp16, int8]
      onnxruntime: [fp32, int8]
      tflite: [fp32, fp16, int8]
      openvino: [fp32]
      pytorch: [fp32]
      mnn: [fp32]
      armnn: [fp32, int8]
      opencv-dnn: [fp32]
memory_gb: 8
memory_bandwidth_gbs: 17
os_memory_mb: 300
idle_w: 3.1
price_usd: 125
mass_g: 46
process_nm: 16
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.cpu: >-
    github.com/raspberrypi/documentation/documentation/asciidoc/computers/processors/bcm2712.adoc. The peaks
    follow from the SIMD width.
  memory_gb: github.com/raspberrypi/documentation/documentation/asciidoc/computers/processors/bcm2712.adoc
  memory_bandwidth_gbs: >-
    github.com/raspberrypi/documentation/documentation/asciidoc/computers/processors/bcm2712.adoc
  idle_w: between 2.60 W in arXiv 2409.16808 and 3.53 W in github.com/les2feup/yolo26-track-edge-benchmark
  price_usd: "assumed: list price of the 8 GB model in early 2026"
  process_nm: github.com/raspberrypi/documentation/documentation/asciidoc/computers/processors/bcm2712.adoc
