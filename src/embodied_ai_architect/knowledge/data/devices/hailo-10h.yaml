id: hailo-10h
name: Hailo-10H
vendor: Hailo
aliases: [hailo-10, AI HAT+ 2, AI HAT 2, raspberry pi AI HAT+ 2]
description: A dataflow accelerator with its own DRAM. Its 40 TOPS headline is for INT4.
units:
  npu:
    architecture: hailo-15
    cores: 5
    clock_mhz: 500
    peak_gops: {int8: 20000}
    sram_mb: 20
    active_w: 2.5
    runtimes:
      hailort: [int8]
memory_gb: 8
memory_bandwidth_gbs: 17
hosts: [raspberry-pi-5, rk3588, x86-host]
host_link_gbs: 0.85
idle_w: 1
price_usd: 130
mass_g: 25
process_nm: 16
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: >-
    Peak: https://awesomeagents.ai/hardware/hailo-10h;
    https://www.faceofit.com/raspberry-pi-ai-hat-2-compatibility. Clock and on-chip memory are assumed.
  memory_gb: >-
    https://awesomeagents.ai/hardware/hailo-10h; https://www.faceofit.com/raspberry-pi-ai-hat-2-compatibility
  host_link_gbs: "assumed: one PCIe 3 lane, as on a Raspberry Pi 5"
  price_usd: Raspberry Pi AI HAT+ 2, one unit, 2026
