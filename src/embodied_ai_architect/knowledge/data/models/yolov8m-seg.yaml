id: yolov8m-seg
input_size: [640, 640]
macs: 52269081600
params: 27268704
