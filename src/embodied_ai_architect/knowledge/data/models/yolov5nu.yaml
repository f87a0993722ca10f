id: yolov5nu
input_size: [640, 640]
macs: 3862451200
params: 2649200
