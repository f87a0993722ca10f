id: vgg16
input_size: [224, 224]
macs: 15470264320
params: 138357544
