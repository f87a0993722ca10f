id: convnext_base
input_size: [224, 224]
macs: 15354729472
params: 88591464
