id: nvidia-t4
name: NVIDIA T4
vendor: NVIDIA
aliases: [t4, tesla t4, nvidia tesla t4]
description: A server card, and the usual yardstick of model zoos. It throttles under sustained load.
units:
  gpu:
    architecture: turing
    cores: 2560
    clock_mhz: 1590
    peak_gops: {fp32: 8141, fp16: 65000, int8: 131000}
    sram_mb: 4
    active_w: 58
    runtimes:
      tensorrt: [fp16, int8, fp32]
      pytorch: [fp32, fp16]
modes:
  - name: default
    power_limit_w: 70
memory_gb: 16
memory_bandwidth_gbs: 320
hosts: [x86-host]
host_link_gbs: 12
idle_w: 12
price_usd: 1200
mass_g: 320
process_nm: 12
embedded: false
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.gpu: >-
    Peak: github.com/areuther/ai-accelerators/peak_accelerators_ieee_hpec_2023.csv;
    github.com/feitang0/LM-Predictor/hardware.py. The FP32 peak follows from the cores. Clock and on-chip
    memory are assumed.
  modes: >-
    github.com/areuther/ai-accelerators/peak_accelerators_ieee_hpec_2023.csv;
    github.com/feitang0/LM-Predictor/hardware.py
  memory_bandwidth_gbs: >-
    github.com/areuther/ai-accelerators/peak_accelerators_ieee_hpec_2023.csv;
    github.com/feitang0/LM-Predictor/hardware.py
