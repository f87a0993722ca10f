id: rtdetr-l
input_size: [640, 640]
macs: 52801996800
params: 32148140
