id: stm32n6
name: STM32N6
vendor: STMicroelectronics
aliases: [stm32n657, st stm32n6, openmv n6]
description: >-
  A microcontroller with an NPU and no operating system; as a camera board with 32 MB of external RAM.
units:
  npu:
    architecture: neural-art
    cores: 1
    clock_mhz: 1000
    peak_gops: {int8: 600}
    sram_mb: 4.2
    active_w: 0.3
    lacks: [attention, recurrent]
    runtimes:
      stedgeai: [int8]
  cpu:
    architecture: cortex-m55
    cores: 1
    clock_mhz: 800
    peak_gops: {fp32: 3.2, fp16: 6.4, int8: 12.8}
    sram_mb: 0.03
    active_w: 0.15
    speed_per_clock: 0.15
memory_gb: 0.0312
memory_bandwidth_gbs: 0.8
os_memory_mb: 1
idle_w: 0.3
price_usd: 120
mass_g: 15
process_nm: 16
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: >-
    http://www.mission-ic.com/index.php?a=shows&catid=20&id=562;
    https://community.st.com/t5/feedback-forum/npu-and-chiplets-where-st-could-go-and-what-the-mcu-market/td-p/840435;
    https://giacomocolosio02.github.io/stm32n6-docs/hardware_page.html
