id: 7nm
node_nm: 7
logic_area: 1
analog_area: 1
sram_bitcell_um2: 0.027
logic_energy: 1
sram_energy: 1
leakage_mw_mm2: 15
nominal_v: 0.7
min_v: 0.575
min_v_clock_mhz: 290
max_v: 1.05
max_clock_mhz: 1800
wafer_usd: 9346
defects_per_cm2: 0.09
nre_300mm2_musd: 298
sources:
  logic_area: "github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  analog_area: "github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  sram_bitcell_um2: "TSMC high-density cells, second-hand"
  logic_energy: "github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  sram_energy: "github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  leakage_mw_mm2: "assumed: near the 9 to 13 mW/mm2 of Aladdin's 40 nm adder and multiplier, rising with density"
  nominal_v: "github.com/neurosim/DNN_NeuroSim_V1.4, Technology.cpp"
  min_v: "ISSCC 2022 paper 15.1, comparison table (doi 10.1109/ISSCC42614.2022.9731639), second-hand"
  min_v_clock_mhz: "ISSCC 2022 paper 15.1, comparison table (doi 10.1109/ISSCC42614.2022.9731639), second-hand"
  max_v: "assumed: overdrive; a 4 nm NPU is published at 1.0 V"
  max_clock_mhz: "assumed: a smooth curve above NVDLA's 1,000 MHz at 28 nm and the Orin DLA's 1,600 MHz at 8 nm"
  wafer_usd: "github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
  defects_per_cm2: "github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
  nre_300mm2_musd: "github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
