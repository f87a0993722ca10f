id: regnety_004
input_size: [224, 224]
macs: 401842848
params: 4344144
