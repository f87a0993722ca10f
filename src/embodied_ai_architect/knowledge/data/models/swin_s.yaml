id: swin_s
input_size: [224, 224]
macs: 8740875264
params: 49606258
