id: default
sources:
  default: fitted to accelerators/published.csv by the calibration package
constants:
  mac_um2: 586.7
  sram_overhead: 2.228
  control_mm2: 0.1234
  logic_shrink: 0.4673
  dram_efficiency: 0.8286
  overlap: 0.7542
  launch_cycles: 4854.0
  mac_activity: 0.2748
  delivery_overhead: 1.207
  control_pj: 3.037
area_range:
- 0.8
- 1.504
time_range:
- 0.8
- 1.956
power_range:
- 0.8
- 2.733
