id: myriad-x
name: Intel Movidius Myriad X
vendor: Intel
aliases: [movidius, movidius myriad x, intel myriad x, oak-d, oak-d lite, oak-d pro, oak-1, luxonis oak-d,
  rvc2, ncs2, neural compute stick 2]
description: An FP16 vision processor on USB, as in Luxonis's OAK cameras.
units:
  npu:
    architecture: myriad
    cores: 1
    clock_mhz: 700
    peak_gops: {fp16: 1400}
    sram_mb: 2.5
    active_w: 2
    runtimes:
      depthai: [fp16]
      openvino: [fp16]
memory_gb: 0.5
memory_bandwidth_gbs: 12.8
hosts: [raspberry-pi-5, raspberry-pi-4, x86-host]
host_link_gbs: 0.35
idle_w: 1.5
price_usd: 199
mass_g: 53
process_nm: 16
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: >-
    Peak: https://docs.luxonis.com/hardware/products/OAK-SoM%20(sets).md;
    github.com/areuther/ai-accelerators/peak_accelerators_ieee_hpec_2023.csv. Clock and on-chip memory are
    assumed.
  price_usd: "assumed: an OAK-1 camera"
  in_production: "assumed: Intel has ended its own products; OAK cameras are still sold"
