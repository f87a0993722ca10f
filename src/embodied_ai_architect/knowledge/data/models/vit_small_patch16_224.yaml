id: vit_small_patch16_224
input_size: [224, 224]
macs: 4598882304
params: 22050664
