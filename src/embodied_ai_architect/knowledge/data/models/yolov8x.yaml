id: yolov8x
input_size: [640, 640]
macs: 128902169600
params: 68200608
