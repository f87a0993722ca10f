id: regnetx_032
input_size: [224, 224]
macs: 3176621952
params: 15296552
