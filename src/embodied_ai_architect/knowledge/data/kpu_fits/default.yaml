id: default
constants: {mac_um2: 350, sram_overhead: 2, control_mm2: 0.08, logic_shrink: 0.7, dram_efficiency: 0.75, overlap: 0.7, launch_cycles: 1000, mac_activity: 0.5, delivery_overhead: 1, control_pj: 4}
area_range: [0.7, 1.4]
time_range: [0.7, 1.4]
power_range: [0.7, 2]
