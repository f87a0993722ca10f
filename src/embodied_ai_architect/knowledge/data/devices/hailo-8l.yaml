id: hailo-8l
name: Hailo-8L
vendor: Hailo
aliases: [AI HAT+ 13 TOPS, AI HAT+ 13, AI HAT 13 TOPS, raspberry pi AI HAT+ 13 TOPS, AI kit,
  raspberry pi AI kit, hailo 13 tops, hailo-8l 13 tops]
description: Half a Hailo-8, so fewer networks fit on the chip in one piece.
units:
  npu:
    architecture: hailo-8
    cores: 4
    clock_mhz: 400
    peak_gops: {int8: 13000}
    sram_mb: 16
    active_w: 2.2
    runtimes:
      hailort: [int8]
memory_bandwidth_gbs: 0.85
hosts: [raspberry-pi-5, rk3588, x86-host]
host_link_gbs: 0.85
idle_w: 0.5
price_usd: 70
mass_g: 20
process_nm: 16
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: "Peak: github.com/crespum/edge-ai/README.md. Clock and on-chip memory are assumed."
  host_link_gbs: "assumed: one PCIe 3 lane, as on a Raspberry Pi 5"
  price_usd: "assumed: the Raspberry Pi AI HAT+ 13 TOPS"
