id: yolov8s-pose
input_size: [640, 640]
macs: 15092877600
params: 11615724
