id: wide_resnet50_2
input_size: [224, 224]
macs: 11398021120
params: 68883240
