id: yolo26n
input_size: [640, 640]
macs: 2740153600
params: 2408932
