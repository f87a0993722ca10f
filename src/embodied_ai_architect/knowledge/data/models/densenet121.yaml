id: densenet121
input_size: [224, 224]
macs: 2834161664
params: 7978856
