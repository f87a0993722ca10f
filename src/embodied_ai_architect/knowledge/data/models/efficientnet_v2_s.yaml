id: efficientnet_v2_s
input_size: [384, 384]
macs: 8365617152
params: 21458488
