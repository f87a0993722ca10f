id: yolov8l
input_size: [640, 640]
macs: 82574259200
params: 43668288
