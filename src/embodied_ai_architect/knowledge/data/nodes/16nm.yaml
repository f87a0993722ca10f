id: 16nm
node_nm: 16
logic_area: 4.54
analog_area: 1.22
sram_bitcell_um2: 0.074
logic_energy: 1.98
sram_energy: 1.45
leakage_mw_mm2: 9
nominal_v: 0.814
min_v: 0.62
min_v_clock_mhz: 270
max_v: 1.05
max_clock_mhz: 1480
wafer_usd: 3870
defects_per_cm2: 0.0761
nre_300mm2_musd: 90.7
sources:
  logic_area: "interpolated between 14 and 22 nm in github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  analog_area: "interpolated between 14 and 22 nm in github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  sram_bitcell_um2: "TSMC high-density cells, second-hand"
  logic_energy: "interpolated between 14 and 22 nm in github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  sram_energy: "interpolated between 14 and 22 nm in github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  leakage_mw_mm2: "assumed: near the 9 to 13 mW/mm2 of Aladdin's 40 nm adder and multiplier, rising with density"
  nominal_v: "interpolated between 14 and 22 nm in github.com/neurosim/DNN_NeuroSim_V1.4, Technology.cpp"
  min_v: "assumed: rises with the nominal voltage from the published 7 nm figure"
  min_v_clock_mhz: "assumed: a little under the published 7 nm figure"
  max_v: "assumed: overdrive; a 4 nm NPU is published at 1.0 V"
  max_clock_mhz: "assumed: a smooth curve above NVDLA's 1,000 MHz at 28 nm and the Orin DLA's 1,600 MHz at 8 nm"
  wafer_usd: "interpolated between 14 and 20 nm in github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
  defects_per_cm2: "interpolated between 14 and 20 nm in github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
  nre_300mm2_musd: "interpolated between 14 and 20 nm in github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
