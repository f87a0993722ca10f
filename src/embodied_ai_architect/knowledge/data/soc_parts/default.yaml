id: default
description: The blocks of a custom SoC and the computer round it. On-chip figures are at 7 nm and 0.7 V.

mac_pj: {int8: 0.1, fp16: 0.5, fp32: 1.69}
mac_area: {int8: 1, fp16: 2, fp32: 6}
sram_1mb_pj_per_byte: 1.75
sram_array_efficiency: 0.7
sram_leakage: 0.25

cpu_core_mm2: 1.3
cpu_core_w: 0.5
cpu_speed: 1.6
isp_mm2_per_mpixel_s: 0.003
isp_nj_per_pixel: 0.4
camera_phy_mm2: 0.35
camera_phy_w: 0.03
dram_phy_mm2_per_gbs: 0.2
dram_phy_w_per_gbs: 0.008
uncore_mm2: 2.5
uncore_w: 0.08
pads_mm2: 3

dram_pj_per_bit: 8
dram_standby_w_per_gb: 0.03
dram_usd_per_gb: 5
dram_package_gbs: 17
dram_package_usd: 2
dram_package_g: 1.5

scribe_mm: 0.2
wafer_edge_mm: 5
package_area_ratio: 4
substrate_usd_per_mm2: 0.005
bump_usd_per_mm2: 0.005
bonding_yield: 0.99
assembly_usd: 0.6
test_usd: 0.3
test_usd_per_mm2: 0.005
package_nre_usd: 300000
package_nre_usd_per_mm2: 3000

board_usd: 35
board_g: 30
board_w: 0.35
regulator_efficiency: 0.87
system_mb: 300

sources:
  default: "assumed: typical of Arm application processors and small single-board computers"
  mac_pj: Jouppi et al., ISCA 2021, Table 2, a multiply and an add; second-hand
  mac_area: "assumed: FP16 halves the MACs of Samsung's 4 nm NPU; FP32 by the width of its mantissa"
  sram_1mb_pj_per_byte: Jouppi et al., ISCA 2021, Table 2, 14 pJ for 64 bits; second-hand
  sram_array_efficiency: 31.8 Mib/mm2 with a 0.021 um2 cell, reported from IEDM 2022; second-hand
  cpu_core_mm2: "assumed: a Cortex-A76 with its L2 cache"
  cpu_core_w: "assumed: a Cortex-A76 at 2 GHz"
  cpu_speed: "assumed: a Cortex-A76 at 2 GHz"
  dram_pj_per_bit: github.com/Accelergy-Project/hwcomponents-cacti, LPDDR4
  dram_package_gbs: "assumed: 32 bits of LPDDR4X-4266"
  scribe_mm: &actuary github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini
  wafer_edge_mm: *actuary
  package_area_ratio: *actuary
  substrate_usd_per_mm2: *actuary
  bump_usd_per_mm2: *actuary
  bonding_yield: *actuary
  package_nre_usd: *actuary
  package_nre_usd_per_mm2: *actuary
