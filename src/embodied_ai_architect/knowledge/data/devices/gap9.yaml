id: gap9
name: GreenWaves GAP9
vendor: GreenWaves
aliases: [gap9 shield]
description: >-
  A RISC-V microcontroller cluster with a small convolution engine; as a board with 32 MB of external RAM.
units:
  npu:
    architecture: ne16
    cores: 1
    clock_mhz: 370
    peak_gops: {int8: 151}
    sram_mb: 1.5
    active_w: 0.08
    lacks: [attention, recurrent]
    runtimes:
      gapflow: [int8]
  cpu:
    architecture: pulp
    cores: 9
    clock_mhz: 370
    peak_gops: {int8: 26.6}
    sram_mb: 0.125
    active_w: 0.06
    speed_per_clock: 0.06
memory_gb: 0.0312
memory_bandwidth_gbs: 0.37
os_memory_mb: 0.2
idle_w: 0.05
price_usd: 200
mass_g: 6
process_nm: 22
in_production: false
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: >-
    Peak: github.com/areuther/ai-accelerators/peak_accelerators_ieee_hpec_2023.csv. Clock and on-chip memory
    are assumed.
  in_production: "assumed: its maker has closed"
