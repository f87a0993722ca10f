id: yolo26s
input_size: [640, 640]
macs: 10466611200
params: 9496140
