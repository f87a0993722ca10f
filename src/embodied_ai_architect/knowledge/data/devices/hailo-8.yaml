id: hailo-8
name: Hailo-8
vendor: Hailo
aliases: [AI HAT+ 26 TOPS, AI HAT+ 26, AI HAT 26 TOPS, raspberry pi AI HAT+ 26 TOPS, hailo-8 m.2,
  hailo 26 tops, hailo-8 26 tops]
description: >-
  A dataflow accelerator without DRAM. A network that does not fit on the chip is reloaded from the host in
  parts.
units:
  npu:
    architecture: hailo-8
    cores: 8
    clock_mhz: 400
    peak_gops: {int8: 26000}
    sram_mb: 32
    active_w: 4
    runtimes:
      hailort: [int8]
memory_bandwidth_gbs: 0.85
hosts: [raspberry-pi-5, rk3588, x86-host]
host_link_gbs: 0.85
idle_w: 0.7
price_usd: 110
mass_g: 20
process_nm: 16
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: >-
    Peak: github.com/crespum/edge-ai/README.md; https://awesomeagents.ai/hardware/hailo-10h. Clock and on-chip
    memory are assumed.
  host_link_gbs: "assumed: one PCIe 3 lane, as on a Raspberry Pi 5"
  price_usd: "assumed: the Raspberry Pi AI HAT+ 26 TOPS"
