id: squeezenet1_0
input_size: [224, 224]
macs: 818924576
params: 1248424
