id: 12nm
node_nm: 12
logic_area: 2.7
analog_area: 1
sram_bitcell_um2: 0.074
logic_energy: 1.55
sram_energy: 1.24
leakage_mw_mm2: 10
nominal_v: 0.777
min_v: 0.6
min_v_clock_mhz: 275
max_v: 1.05
max_clock_mhz: 1580
wafer_usd: 4800
defects_per_cm2: 0.08
nre_300mm2_musd: 133
sources:
  logic_area: "TSMC library peak densities at 7 and 12 nm, 91.2 / 33.8, second-hand"
  analog_area: "interpolated between 10 and 14 nm in github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  sram_bitcell_um2: "TSMC high-density cells, second-hand"
  logic_energy: "interpolated between 10 and 14 nm in github.com/ASU-VDA-Lab/ECO-CHIP, tech_params"
  sram_energy: "assumed: the capacitance of 7 nm at this nominal voltage; ECO-CHIP's 1.14 would imply less than at 7 nm"
  leakage_mw_mm2: "assumed: near the 9 to 13 mW/mm2 of Aladdin's 40 nm adder and multiplier, rising with density"
  nominal_v: "interpolated between 10 and 14 nm in github.com/neurosim/DNN_NeuroSim_V1.4, Technology.cpp"
  min_v: "assumed: rises with the nominal voltage from the published 7 nm figure"
  min_v_clock_mhz: "assumed: a little under the published 7 nm figure"
  max_v: "assumed: overdrive; a 4 nm NPU is published at 1.0 V"
  max_clock_mhz: "assumed: a smooth curve above NVDLA's 1,000 MHz at 28 nm and the Orin DLA's 1,600 MHz at 8 nm"
  wafer_usd: "interpolated between 10 and 14 nm in github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
  defects_per_cm2: "interpolated between 10 and 14 nm in github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
  nre_300mm2_musd: "interpolated between 10 and 14 nm in github.com/Yinxiao-Feng/chiplet-actuary, parameter.ini"
