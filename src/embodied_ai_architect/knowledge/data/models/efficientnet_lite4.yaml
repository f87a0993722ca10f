id: efficientnet_lite4
input_size: [300, 300]
macs: 2553034336
params: 13006568
