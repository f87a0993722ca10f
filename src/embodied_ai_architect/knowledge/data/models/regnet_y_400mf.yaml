id: regnet_y_400mf
input_size: [224, 224]
macs: 401842848
params: 4344144
