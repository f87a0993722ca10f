id: efficientnet_b0
input_size: [224, 224]
macs: 385814752
params: 5288548
