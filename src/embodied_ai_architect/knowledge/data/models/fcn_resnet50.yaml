id: fcn_resnet50
input_size: [520, 520]
macs: 142725772800
params: 32957013
