id: resnet50
input_size: [224, 224]
macs: 4089184256
params: 25557032
