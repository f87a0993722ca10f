id: coral-edge-tpu
name: Coral Edge TPU
vendor: Google
aliases: [coral, google coral, edge tpu, google edge tpu, coral usb, coral usb accelerator, coral tpu,
  google coral edge tpu, coral m.2]
description: An INT8 accelerator on USB or M.2. Weights beyond its 8 MB stream from the host for every frame.
units:
  npu:
    architecture: edge-tpu
    cores: 1
    clock_mhz: 500
    peak_gops: {int8: 4000}
    sram_mb: 8
    active_w: 1.6
    runtimes:
      tflite: [int8]
modes:
  - name: high
  - name: standard
    units:
      npu: {cores: 1, clock_mhz: 250}
memory_bandwidth_gbs: 0.35
hosts: [raspberry-pi-5, raspberry-pi-4, x86-host, raspberry-pi-3b-plus]
host_link_gbs: 0.35
idle_w: 0.5
price_usd: 75
mass_g: 20
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: >-
    Peak: https://coral.ai/static/files/Coral-USB-Accelerator-datasheet.pdf. Clock and on-chip memory are
    assumed.
  host_link_gbs: "assumed: USB 3"
  in_production: "assumed: still sold, though its software is no longer developed"
