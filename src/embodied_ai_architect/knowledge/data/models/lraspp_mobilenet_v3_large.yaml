id: lraspp_mobilenet_v3_large
input_size: [520, 520]
macs: 2086219688
params: 3221538
