id: inception_v3
input_size: [299, 299]
macs: 5713216096
params: 23834568
