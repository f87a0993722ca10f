id: resnet18
input_size: [224, 224]
macs: 1814073344
params: 11689512
