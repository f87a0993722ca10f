id: 28nm
node_nm: 28
logic_area: 8.45
analog_area: 2.28
sram_bitcell_um2: 0.127
logic_energy: 3.37
sram_energy: 2.47
leakage_mw_mm2: 8
nominal_v: 0.882
min_v: 0.7
min_v_clock_mhz: 250
max_v: 1.1
max_clock_mhz: 1150
wafer_usd: 2891
defects_per_cm2: 0.07
nre_300mm2_musd: 51
sources:
  logic_area: "github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  analog_area: "github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  sram_bitcell_um2: "TSMC high-density cells, second-hand"
  logic_energy: "github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  sram_energy: "github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  leakage_mw_mm2: "assumed: near the 9 to 13 mW/mm2 of Aladdin's 40 nm adder and multiplier, rising with density"
  nominal_v: "interpolated between 22 and 32 nm in github.com/neurosim/DNN_NeuroSim_V1.4, Technology.cpp"
  min_v: "assumed: rises with the nominal voltage from the published 7 nm figure"
  min_v_clock_mhz: "assumed: a little under the published 7 nm figure"
  max_v: "assumed: overdrive; a 4 nm NPU is published at 1.0 V"
  max_clock_mhz: "assumed: a smooth curve above NVDLA's 1,000 MHz at 28 nm and the Orin DLA's 1,600 MHz at 8 nm"
  wafer_usd: "github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
  defects_per_cm2: "github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
  nre_300mm2_musd: "github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
