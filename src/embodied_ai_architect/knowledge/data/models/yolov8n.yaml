id: yolov8n
input_size: [640, 640]
macs: 4371993600
params: 3151904
