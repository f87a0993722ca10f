id: regnetx_008
input_size: [224, 224]
macs: 799699712
params: 7259656
