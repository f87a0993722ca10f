"""From an ONNX file to a layer table: decode the file, trace the graph, fuse and tabulate."""
