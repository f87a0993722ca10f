id: yolov10n
input_size: [640, 640]
macs: 3378720000
params: 2299264
