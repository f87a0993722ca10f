id: yolo26l
input_size: [640, 640]
macs: 43397836800
params: 24807420
