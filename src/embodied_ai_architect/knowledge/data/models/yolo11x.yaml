id: yolo11x
input_size: [640, 640]
macs: 97636224000
params: 56919424
