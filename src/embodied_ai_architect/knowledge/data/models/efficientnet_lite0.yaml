id: efficientnet_lite0
input_size: [224, 224]
macs: 385187552
params: 4652008
