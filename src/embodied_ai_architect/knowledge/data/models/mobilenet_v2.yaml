id: mobilenet_v2
input_size: [224, 224]
macs: 300774272
params: 3504872
