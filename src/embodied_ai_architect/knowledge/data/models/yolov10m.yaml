id: yolov10m
input_size: [640, 640]
macs: 29618188800
params: 15359488
