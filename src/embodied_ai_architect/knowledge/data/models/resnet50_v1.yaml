id: resnet50_v1
input_size: [224, 224]
macs: 3857973248
params: 25557032
