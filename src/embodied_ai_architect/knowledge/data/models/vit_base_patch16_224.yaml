id: vit_base_patch16_224
input_size: [224, 224]
macs: 17563828224
params: 86567656
