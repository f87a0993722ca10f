id: efficientformer_l1
input_size: [224, 224]
macs: 1291284736
params: 12289928
