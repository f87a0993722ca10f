id: yolov8s-seg
input_size: [640, 640]
macs: 20043084800
params: 11810560
