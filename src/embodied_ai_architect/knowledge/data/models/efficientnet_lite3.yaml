id: efficientnet_lite3
input_size: [280, 280]
macs: 1383321872
params: 8197096
