id: yolov8n-pose
input_size: [640, 640]
macs: 4588864800
params: 3289964
