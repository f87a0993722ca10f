id: yolov8s
input_size: [640, 640]
macs: 14301312000
params: 11156544
