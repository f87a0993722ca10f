id: resnet152
input_size: [224, 224]
macs: 11513626624
params: 60192808
