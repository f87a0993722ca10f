id: mobilenet_v1
input_size: [224, 224]
macs: 568740352
params: 4231976
