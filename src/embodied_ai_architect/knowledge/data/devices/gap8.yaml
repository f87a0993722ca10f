id: gap8
name: GreenWaves GAP8
vendor: GreenWaves
aliases: [ai-deck, crazyflie ai-deck, bitcraze ai-deck]
description: A RISC-V microcontroller cluster without floating point, as on the Crazyflie AI-deck.
units:
  cpu:
    architecture: pulp
    cores: 8
    clock_mhz: 175
    peak_gops: {int8: 22.7}
    sram_mb: 0.5
    active_w: 0.1
    speed_per_clock: 0.06
    lacks: [attention, recurrent]
    runtimes:
      gapflow: [int8]
memory_gb: 0.008
memory_bandwidth_gbs: 0.1
os_memory_mb: 0.2
idle_w: 0.1
price_usd: 225
mass_g: 4.4
process_nm: 55
in_production: false
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.cpu: >-
    Peak: github.com/areuther/ai-accelerators/peak_accelerators_ieee_hpec_2023.csv;
    github.com/bitcraze/hardware/src/products/ai-deck-1_1/datasheet/index.md. A ninth core is the controller.
    Clock and on-chip memory are assumed.
  memory_gb: github.com/bitcraze/hardware/src/products/ai-deck-1_1/datasheet/index.md
  mass_g: github.com/bitcraze/hardware/src/products/ai-deck-1_1/datasheet/index.md
  in_production: "assumed: its maker has closed"
