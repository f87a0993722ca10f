id: yolov5su
input_size: [640, 640]
macs: 11997721600
params: 9142496
