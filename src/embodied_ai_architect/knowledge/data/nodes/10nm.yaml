id: 10nm
node_nm: 10
logic_area: 1.95
analog_area: 1
sram_bitcell_um2: 0.0526
logic_energy: 1.36
sram_energy: 1.15
leakage_mw_mm2: 12
nominal_v: 0.75
min_v: 0.59
min_v_clock_mhz: 280
max_v: 1.05
max_clock_mhz: 1660
wafer_usd: 5992
defects_per_cm2: 0.08
nre_300mm2_musd: 174
sources:
  logic_area: "github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  analog_area: "github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  sram_bitcell_um2: "interpolated between 7 and 12 nm in TSMC high-density cells, second-hand"
  logic_energy: "github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  sram_energy: "assumed: the capacitance of 7 nm at this nominal voltage; ECO-CHIP's 1.0 would imply less than at 7 nm"
  leakage_mw_mm2: "assumed: near the 9 to 13 mW/mm2 of Aladdin's 40 nm adder and multiplier, rising with density"
  nominal_v: "github.com/neurosim/DNN_NeuroSim_V1.4, Technology.cpp"
  min_v: "assumed: rises with the nominal voltage from the published 7 nm figure"
  min_v_clock_mhz: "assumed: a little under the published 7 nm figure"
  max_v: "assumed: overdrive; a 4 nm NPU is published at 1.0 V"
  max_clock_mhz: "assumed: a smooth curve above NVDLA's 1,000 MHz at 28 nm and the Orin DLA's 1,600 MHz at 8 nm"
  wafer_usd: "github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
  defects_per_cm2: "github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
  nre_300mm2_musd: "github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
