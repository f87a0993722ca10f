id: yolov8n-seg
input_size: [640, 640]
macs: 6001382400
params: 3404320
