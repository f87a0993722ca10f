id: yolo26x
input_size: [640, 640]
macs: 97208985600
params: 55725948
