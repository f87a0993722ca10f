import onnx
import pytest
from onnx import TensorProto, parser

_HEADER = '<ir_version: 10, opset_import: ["" : 23, "com.microsoft" : 1, "mine" : 1]>'


@pytest.fixture
def onnx_file(tmp_path):
    """Saves a graph in ONNX's text syntax. Its weights are given by shape, and their data file is missing."""
    paths = []

    def save(inputs, body, functions="", location="missing.bin", **weights):
        model = parser.parse_model(f"{_HEADER} graph ({inputs}) => (float[] y) {{ {body} }} {functions}")
        for name, shape in weights.items():
            tensor = model.graph.initializer.add(name=name, dims=shape, data_type=TensorProto.FLOAT)
            tensor.data_location = TensorProto.EXTERNAL
            tensor.external_data.add(key="location", value=location)
        paths.append(tmp_path / f"graph{len(paths)}.onnx")
        onnx.save(model, paths[-1])
        return paths[-1]

    return save
