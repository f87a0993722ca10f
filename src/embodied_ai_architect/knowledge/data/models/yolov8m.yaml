id: yolov8m
input_size: [640, 640]
macs: 39468364800
params: 25886080
