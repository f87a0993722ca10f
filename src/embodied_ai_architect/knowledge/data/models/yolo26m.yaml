id: yolo26m
input_size: [640, 640]
macs: 34212864000
params: 20411132
