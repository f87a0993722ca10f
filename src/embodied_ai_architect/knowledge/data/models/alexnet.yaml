id: alexnet
input_size: [224, 224]
macs: 714188480
params: 61100840
