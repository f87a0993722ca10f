id: efficientnet_lite2
input_size: [260, 260]
macs: 859736272
params: 6092072
