# Where the fit of the latency model starts, and how far each level of sharing may move from there.
# Every figure is assumed. `estimation/latency/costs.py` gives the unit of each cost.
format: 1

costs:
  cpu: &cpu
    {conv_3x3: 1.4, conv: 1.7, stem: 2.2, pointwise: 1.5, grouped: 2.2, matmul: 1.7, attention: 2.2,
     depthwise: 4, dense: 4, pool: 8, elementwise: 4, residual: 6, activation: 10, norm: 15, softmax: 30,
     resize: 12, copy: 4, layout: 12, decode: 10, select: 30, unknown: 20,
     padding: 0.02, padding_in: 0.01, padding_out: 0.01, padding_wide: 0.005,
     edge: 6, feed: 3, drain: 5, smooth: 30, depthwise_value: 6, ramp: 1,
     spill: 4, vector_spill: 3, copy_spill: 3, weights: 3, launch: 40, vector_launch: 25, copy_launch: 15,
     fallback: 6, handoff: 100, call: 100, marshal: 0.3, link: 0.5, overlap: 1,
     room: 0.6, row_room: 3, kernel_room: 0.6, context: 0.4, flow: 2, flow_depthwise: 2, flow_tensor: 60,
     scale: 1}
  gpu:
    {<<: *cpu, conv_3x3: 1.3, conv: 1.5, stem: 8, grouped: 3, matmul: 1.5, attention: 2.5,
     depthwise: 8, dense: 8, pool: 20, elementwise: 12, residual: 4, activation: 15, norm: 30, softmax: 40,
     resize: 30, copy: 10, layout: 25, decode: 20, select: 100, unknown: 50,
     padding: 0.15, padding_in: 0.15, padding_out: 0.3, padding_wide: 0.15,
     edge: 30, feed: 4, drain: 8, smooth: 15, depthwise_value: 15, ramp: 4,
     spill: 1.2, vector_spill: 1.5, copy_spill: 0.7, weights: 1.2, launch: 8, vector_launch: 6, copy_launch: 2, marshal: 0.05}
  npu: &npu
    {<<: *cpu, conv_3x3: 1.5, conv: 1.7, stem: 8, pointwise: 1.7, grouped: 3, matmul: 3, attention: 6,
     depthwise: 1.5, dense: 2, pool: 4, elementwise: 4, residual: 3, activation: 6, norm: 30, softmax: 40,
     resize: 8, copy: 2, layout: 25, decode: 8, select: 100, unknown: 50,
     padding: 0.3, padding_in: 0.1, padding_out: 0.1, padding_wide: 0.02,
     edge: 30, feed: 1, drain: 2, smooth: 5, depthwise_value: 2, ramp: 1,
     spill: 1.2, vector_spill: 1.5, copy_spill: 0.7, weights: 1.3, launch: 4, vector_launch: 4, copy_launch: 2,
     call: 300, marshal: 0.3, link: 1}
  dataflow:
    {<<: *npu, call: 100, marshal: 0.06, link: 0.4, decode: 0.5, select: 1, layout: 10, norm: 10, softmax: 15,
     launch: 8, vector_launch: 8, spill: 0.1, vector_spill: 0.1, copy_spill: 0.1}
  dla:
    {<<: *npu, conv_3x3: 2, conv: 2.2, pointwise: 2.5, depthwise: 6, matmul: 6, attention: 12,
     launch: 25, vector_launch: 25, copy_launch: 10, call: 1000}

# Factors on the costs above, for a group whose way of working is known to differ.
factors:
  "dataflow:hailo-8": {spill: 0.1, vector_spill: 0.1, copy_spill: 0.1, weights: 0.4}
  "npu:edge-tpu": {spill: 0.2, vector_spill: 0.2, copy_spill: 0.5, smooth: 8, copy: 8, marshal: 5}
  "npu:vivante": {attention: 8, softmax: 8, layout: 4, norm: 4}
  "npu:rknpu": {attention: 3, softmax: 3, layout: 2}
  "gpu:*/pytorch": {launch: 8, vector_launch: 6, copy_launch: 10, residual: 3, smooth: 3, spill: 1.5}
  "gpu:*/ncnn": {launch: 6, vector_launch: 5, copy_launch: 10, call: 5}

dataflow: [hailo-8, hailo-15]

# By architecture, or else by kind of unit: the kernels that compilers leave to the CPU.
cpu_kernels:
  npu: [select, unknown]
  dla: [select, unknown]
  edge-tpu: [matmul, attention, norm, decode, select, unknown]
  ethos-u: [matmul, attention, norm, select, unknown]

# Standard deviations of natural logarithms. At each level a group may differ in its overall `scale`, in a
# whole `section` of costs, in `each` cost alone, and on a `network` and those like it.
spreads:
  cpu:
    levels:
      kind: {scale: 0.26, section: 0.5, each: 0.55, family: 0.03, quirk: 0.04}
      precision: {scale: 0.1, section: 0.18, each: 0.18, family: 0.02, quirk: 0.1}
      runtime: {scale: 0.2, section: 0.44, each: 0.5, family: 0.04, quirk: 0.04}
      runtime_precision: {scale: 0.09, section: 0.24, each: 0.14, family: 0.03, quirk: 0.04}
      architecture: {scale: 0.26, section: 0.36, each: 0.16, family: 0.03, quirk: 0.02}
      architecture_precision: {scale: 0.1, section: 0.34, each: 0.22, family: 0.02, quirk: 0.02}
      architecture_runtime: {scale: 0.1, section: 0.4, each: 0.14, family: 0.02, quirk: 0.02}
      architecture_runtime_precision: {scale: 0.12, section: 0.2, each: 0.11, family: 0.02, quirk: 0.02}
      unit: {scale: 0.07, section: 0.13, each: 0.08, family: 0.02, quirk: 0.02}
      unit_runtime: {scale: 0.05, section: 0.09, each: 0.08, family: 0.02, quirk: 0.02}
      target: {scale: 0.03, section: 0.05, each: 0.07, family: 0.02, quirk: 0.02}
      harness_runtime: {scale: 0.06, section: 0.12, each: 0.06, family: 0.01, quirk: 0.01}
      harness_unit_runtime: {scale: 0.06, section: 0.17, each: 0.06, family: 0.01, quirk: 0.01}
      harness_runtime_precision: {scale: 0.04, section: 0.06, each: 0.05, family: 0.01, quirk: 0.01}
    noise: 0.09
  gpu:
    levels:
      kind: {scale: 0.22, section: 0.38, each: 0.81, family: 0.03, quirk: 0.02}
      precision: {scale: 0.09, section: 0.17, each: 0.15, family: 0.02, quirk: 0.02}
      runtime: {scale: 0.2, section: 0.41, each: 0.24, family: 0.04, quirk: 0.02}
      runtime_precision: {scale: 0.1, section: 0.17, each: 0.15, family: 0.02, quirk: 0.01}
      architecture: {scale: 0.11, section: 0.22, each: 0.27, family: 0.03, quirk: 0.02}
      architecture_precision: {scale: 0.04, section: 0.1, each: 0.11, family: 0.01, quirk: 0.01}
      architecture_runtime: {scale: 0.05, section: 0.14, each: 0.13, family: 0.02, quirk: 0.02}
      architecture_runtime_precision: {scale: 0.04, section: 0.08, each: 0.08, family: 0.01, quirk: 0.01}
      unit: {scale: 0.12, section: 0.16, each: 0.28, family: 0.05, quirk: 0.01}
      unit_runtime: {scale: 0.08, section: 0.16, each: 0.36, family: 0.06, quirk: 0.01}
      target: {scale: 0.04, section: 0.06, each: 0.16, family: 0.01, quirk: 0.005}
      harness_runtime: {scale: 0.07, section: 0.27, each: 0.06, family: 0.01, quirk: 0.01}
      harness_unit_runtime: {scale: 0.05, section: 0.09, each: 0.06, family: 0.01, quirk: 0.01}
      harness_runtime_precision: {scale: 0.04, section: 0.06, each: 0.05, family: 0.01, quirk: 0.01}
    noise: 0.04
  npu:
    levels:
      kind: {scale: 0.24, section: 0.38, each: 1.29, family: 0.03, quirk: 0.04}
      precision: {scale: 0.11, section: 0.25, each: 0.22, family: 0.02, quirk: 0.04}
      runtime: {scale: 0.4, section: 0.28, each: 0.2, family: 0.04, quirk: 0.04}
      runtime_precision: {scale: 0.1, section: 0.14, each: 0.15, family: 0.07, quirk: 0.04}
      architecture: {scale: 0.14, section: 0.27, each: 0.23, family: 0.37, quirk: 0.02}
      architecture_precision: {scale: 0.05, section: 0.14, each: 0.45, family: 0.02, quirk: 0.02}
      architecture_runtime: {scale: 0.05, section: 0.14, each: 0.06, family: 0.03, quirk: 0.02}
      architecture_runtime_precision: {scale: 0.05, section: 0.09, each: 0.045, family: 0.02, quirk: 0.02}
      unit: {scale: 0.08, section: 0.21, each: 0.16, family: 0.03, quirk: 0.04}
      unit_runtime: {scale: 0.05, section: 0.07, each: 0.06, family: 0.02, quirk: 0.02}
      target: {scale: 0.02, section: 0.04, each: 0.04, family: 0.01, quirk: 0.02}
      harness_runtime: {scale: 0.06, section: 0.09, each: 0.03, family: 0.01, quirk: 0.01}
      harness_unit_runtime: {scale: 0.05, section: 0.07, each: 0.025, family: 0.01, quirk: 0.01}
      harness_runtime_precision: {scale: 0.04, section: 0.06, each: 0.025, family: 0.01, quirk: 0.01}
    noise: 0.04
  dataflow:
    levels:
      kind: {scale: 0.19, section: 0.4, each: 0.5, family: 0.03, quirk: 0.02}
      precision: {scale: 0.1, section: 0.2, each: 0.2, family: 0.02, quirk: 0.02}
      runtime: {scale: 0.19, section: 0.4, each: 0.4, family: 0.3, quirk: 0.02}
      runtime_precision: {scale: 0.1, section: 0.2, each: 0.2, family: 0.03, quirk: 0.02}
      architecture: {scale: 0.14, section: 0.25, each: 0.21, family: 0.15, quirk: 0.02}
      architecture_precision: {scale: 0.05, section: 0.14, each: 0.13, family: 0.02, quirk: 0.02}
      architecture_runtime: {scale: 0.05, section: 0.14, each: 0.13, family: 0.03, quirk: 0.02}
      architecture_runtime_precision: {scale: 0.05, section: 0.1, each: 0.09, family: 0.02, quirk: 0.02}
      unit: {scale: 0.07, section: 0.1, each: 0.09, family: 0.02, quirk: 0.02}
      unit_runtime: {scale: 0.05, section: 0.08, each: 0.09, family: 0.02, quirk: 0.02}
      target: {scale: 0.03, section: 0.05, each: 0.05, family: 0.02, quirk: 0.02}
      harness_runtime: {scale: 0.06, section: 0.1, each: 0.06, family: 0.01, quirk: 0.01}
      harness_unit_runtime: {scale: 0.05, section: 0.08, each: 0.06, family: 0.01, quirk: 0.01}
      harness_runtime_precision: {scale: 0.04, section: 0.06, each: 0.05, family: 0.01, quirk: 0.01}
    noise: 0.08

own_spreads:
  levels:
    own_unit: {scale: 0.5, section: 0.4, each: 0.3, family: 0.02, quirk: 0.02}
    own_target: {scale: 0.2, section: 0.4, each: 0.5, family: 0.03, quirk: 0.02}
  noise: 0.04
