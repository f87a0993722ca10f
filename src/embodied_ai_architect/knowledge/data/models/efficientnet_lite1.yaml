id: efficientnet_lite1
input_size: [240, 240]
macs: 600185232
params: 5416680
