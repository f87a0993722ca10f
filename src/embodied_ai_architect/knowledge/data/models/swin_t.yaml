id: swin_t
input_size: [224, 224]
macs: 4490566656
params: 28288354
