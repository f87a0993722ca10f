id: efficientnet_b4
input_size: [380, 380]
macs: 4393771024
params: 19341616
