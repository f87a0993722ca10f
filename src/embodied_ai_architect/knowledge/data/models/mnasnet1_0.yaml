id: mnasnet1_0
input_size: [224, 224]
macs: 314415872
params: 4383312
