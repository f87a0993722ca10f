id: 5nm
node_nm: 5
logic_area: 0.62
analog_area: 1
sram_bitcell_um2: 0.021
logic_energy: 0.78
sram_energy: 0.9
leakage_mw_mm2: 19
nominal_v: 0.7
min_v: 0.55
min_v_clock_mhz: 332
max_v: 1
max_clock_mhz: 1950
wafer_usd: 16988
defects_per_cm2: 0.11
nre_300mm2_musd: 542
sources:
  logic_area: "ECO-CHIP's 7 nm density over that of the Apple A14, 82.86 / 134 (angstronomics.com/p/the-truth-of-tsmc-5nm)"
  analog_area: "assumed: analog circuits have stopped shrinking"
  sram_bitcell_um2: "TSMC high-density cells, second-hand"
  logic_energy: "assumed: a little less than the gain of the step before"
  sram_energy: "assumed: SRAM gains less than logic"
  leakage_mw_mm2: "assumed: near the 9 to 13 mW/mm2 of Aladdin's 40 nm adder and multiplier, rising with density"
  nominal_v: "github.com/neurosim/DNN_NeuroSim_V1.4, Technology.cpp"
  min_v: "ISSCC 2022 paper 15.1, comparison table (doi 10.1109/ISSCC42614.2022.9731639), second-hand"
  min_v_clock_mhz: "ISSCC 2022 paper 15.1, comparison table (doi 10.1109/ISSCC42614.2022.9731639), second-hand"
  max_v: "assumed: overdrive; a 4 nm NPU is published at 1.0 V"
  max_clock_mhz: "assumed: a smooth curve above NVDLA's 1,000 MHz at 28 nm and the Orin DLA's 1,600 MHz at 8 nm"
  wafer_usd: "github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
  defects_per_cm2: "github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
  nre_300mm2_musd: "github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
