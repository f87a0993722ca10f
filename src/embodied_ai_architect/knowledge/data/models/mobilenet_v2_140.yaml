id: mobilenet_v2_140
input_size: [224, 224]
macs: 582195824
params: 6108776
