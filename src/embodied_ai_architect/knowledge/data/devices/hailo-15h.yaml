id: hailo-15h
name: Hailo-15H
vendor: Hailo
aliases: [hailo-15]
description: A camera processor with a dataflow NPU, an ISP and four Cortex-A53 cores; as a module with 4 GB.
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
  cpu:
    architecture: cortex-a53
    cores: 4
    clock_mhz: 1300
    peak_gops: {fp32: 41.6, int8: 83.2}
    sram_mb: 0.5
    active_w: 0.8
    speed_per_clock: 0.3
memory_gb: 4
memory_bandwidth_gbs: 17
os_memory_mb: 500
idle_w: 1.8
carrier_w: 0.5
price_usd: 220
carrier_price_usd: 120
mass_g: 15
carrier_mass_g: 45
process_nm: 16
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: >-
    Peak: github.com/areuther/ai-accelerators/peak_accelerators_ieee_hpec_2023.csv. Clock and on-chip memory
    are assumed.
