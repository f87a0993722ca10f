id: resnext50_32x4d
input_size: [224, 224]
macs: 4230479872
params: 25028904
