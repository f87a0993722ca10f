id: 22nm
node_nm: 22
logic_area: 7.33
analog_area: 1.97
sram_bitcell_um2: 0.092
logic_energy: 2.72
sram_energy: 2
leakage_mw_mm2: 8
nominal_v: 0.85
min_v: 0.66
min_v_clock_mhz: 260
max_v: 1.08
max_clock_mhz: 1280
wafer_usd: 3430
defects_per_cm2: 0.07
nre_300mm2_musd: 64
sources:
  logic_area: "github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  analog_area: "github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  sram_bitcell_um2: "TSMC high-density cells, second-hand"
  logic_energy: "github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  sram_energy: "github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  leakage_mw_mm2: "assumed: near the 9 to 13 mW/mm2 of Aladdin's 40 nm adder and multiplier, rising with density"
  nominal_v: "github.com/neurosim/DNN_NeuroSim_V1.4, Technology.cpp"
  min_v: "assumed: rises with the nominal voltage from the published 7 nm figure"
  min_v_clock_mhz: "assumed: a little under the published 7 nm figure"
  max_v: "assumed: overdrive; a 4 nm NPU is published at 1.0 V"
  max_clock_mhz: "assumed: a smooth curve above NVDLA's 1,000 MHz at 28 nm and the Orin DLA's 1,600 MHz at 8 nm"
  wafer_usd: "interpolated between 20 and 28 nm in github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
  defects_per_cm2: "interpolated between 20 and 28 nm in github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
  nre_300mm2_musd: "interpolated between 20 and 28 nm in github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
