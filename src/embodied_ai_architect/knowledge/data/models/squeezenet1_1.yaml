id: squeezenet1_1
input_size: [224, 224]
macs: 349151936
params: 1235496
