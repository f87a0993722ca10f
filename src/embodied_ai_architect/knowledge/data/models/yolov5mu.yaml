id: yolov5mu
input_size: [640, 640]
macs: 32102937600
params: 25091536
