id: yolo11s
input_size: [640, 640]
macs: 10794880000
params: 9443760
