id: yolov8m-pose
input_size: [640, 640]
macs: 40511220000
params: 26447596
