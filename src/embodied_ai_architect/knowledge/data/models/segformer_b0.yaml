id: segformer_b0
input_size: [512, 512]
macs: 8387821568
params: 3752694
