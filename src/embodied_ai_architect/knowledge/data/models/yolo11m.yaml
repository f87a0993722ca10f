id: yolo11m
input_size: [640, 640]
macs: 34052224000
params: 20091712
