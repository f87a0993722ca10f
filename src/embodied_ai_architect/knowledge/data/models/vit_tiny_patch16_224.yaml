id: vit_tiny_patch16_224
input_size: [224, 224]
macs: 1253683200
params: 5717416
