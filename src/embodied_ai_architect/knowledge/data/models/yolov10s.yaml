id: yolov10s
input_size: [640, 640]
macs: 10851302400
params: 7248960
