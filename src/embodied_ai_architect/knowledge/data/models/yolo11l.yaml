id: yolo11l
input_size: [640, 640]
macs: 43577984000
params: 25340992
