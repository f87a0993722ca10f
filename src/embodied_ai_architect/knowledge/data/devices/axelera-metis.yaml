id: axelera-metis
name: Axelera Metis
vendor: Axelera
aliases: [metis, axelera, metis m.2, metis aipu]
description: >-
  An in-memory-computing accelerator with four cores, as a card with 4 GB. One inference uses one core.
units:
  npu:
    architecture: metis
    cores: 4
    clock_mhz: 800
    peak_gops: {int8: 209600}
    parallel_inferences: 4
    sram_mb: 52
    active_w: 8
    runtimes:
      voyager: [int8]
memory_gb: 4
memory_bandwidth_gbs: 34
hosts: [rk3588, raspberry-pi-5, x86-host]
host_link_gbs: 3.2
idle_w: 2.5
price_usd: 300
mass_g: 30
process_nm: 12
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: >-
    https://docs.axelera.ai/sdk/reference/system/hardware; https://openreview.net/forum?id=3Dgr0R2XrH. On-chip
    memory is assumed.
  memory_gb: https://docs.axelera.ai/sdk/reference/system/hardware; https://openreview.net/forum?id=3Dgr0R2XrH
  process_nm: https://docs.axelera.ai/sdk/reference/system/hardware
