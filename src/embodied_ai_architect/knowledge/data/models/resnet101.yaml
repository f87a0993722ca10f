id: resnet101
input_size: [224, 224]
macs: 7801405440
params: 44549160
