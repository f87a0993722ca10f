id: am68a
name: Texas Instruments AM68A
vendor: Texas Instruments
aliases: [ti am68a, sk-am68, am68]
description: A vision processor with a C7x DSP and matrix unit; as a starter kit with 16 GB.
units:
  npu:
    architecture: c7x
    cores: 1
    clock_mhz: 1000
    peak_gops: {int8: 8000}
    sram_mb: 4
    active_w: 4.5
    runtimes:
      tidl: [int8]
  cpu:
    architecture: cortex-a72
    cores: 2
    clock_mhz: 2000
    peak_gops: {fp32: 32, int8: 64}
    sram_mb: 1
    active_w: 2
    speed_per_clock: 0.55
    runtimes:
      tflite: [fp32, int8]
      onnxruntime: [fp32]
memory_gb: 16
memory_bandwidth_gbs: 34
os_memory_mb: 1200
idle_w: 5
price_usd: 299
mass_g: 120
process_nm: 16
sources:
  default: "assumed: recalled from datasheets, reviews and shop prices"
  units.npu: >-
    Peak: https://ti.com/tool/PROCESSOR-SDK-AM68A;
    https://www.ti.com/document-viewer/ja-jp/lit/html/SPRADA8/GUID-131BB7DC-F860-4E38-9263-C9D61AF2CC52. Clock
    and on-chip memory are assumed.
