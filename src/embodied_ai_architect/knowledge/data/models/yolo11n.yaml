id: yolo11n
input_size: [640, 640]
macs: 3271251200
params: 2616248
