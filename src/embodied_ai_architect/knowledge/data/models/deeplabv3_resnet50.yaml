id: deeplabv3_resnet50
input_size: [520, 520]
macs: 168731205888
params: 39638869
