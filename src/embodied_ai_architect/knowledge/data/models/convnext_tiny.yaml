id: convnext_tiny
input_size: [224, 224]
macs: 4455531264
params: 28589128
