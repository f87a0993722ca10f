id: resnet34
input_size: [224, 224]
macs: 3663761408
params: 21797672
