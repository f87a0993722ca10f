id: sony-imx500
name: Sony IMX500
vendor: Sony
aliases: [imx500, raspberry pi ai camera, pi ai camera]
description: >-
  An image sensor with an NPU that sees only its own frames. Weights and activations must fit in 8 MB.
units:
  npu:
    architecture: imx500
    cores: 1
    clock_mhz: 262.5
    peak_gops: {int8: 1210}
    sram_mb: 8
    active_w: 0.3
    lacks: [recurrent]
    runtimes:
      imx: [int8]
memory_gb: 0.008
memory_bandwidth_gbs: 16
hosts: [raspberry-pi-5, raspberry-pi-4]
host_link_gbs: 0.2
idle_w: 0.4
price_usd: 70
mass_g: 6
process_nm: 22
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  price_usd: >-
    Raspberry Pi AI Camera, one unit, undated;
    github.com/raspberrypi/documentation/documentation/asciidoc/accessories/camera/camera_hardware.adoc
  mass_g: github.com/raspberrypi/documentation/documentation/asciidoc/accessories/camera/camera_hardware.adoc
