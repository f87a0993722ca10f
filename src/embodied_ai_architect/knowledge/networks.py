"""Networks by catalogue id or by file, and the user's own additions to the catalogue."""

import re
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from embodied_ai_architect.base.errors import StorageError
from embodied_ai_architect.base.files import home, write_file
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.knowledge.store import PACKAGE_DATA, catalogue
from embodied_ai_architect.specs.tasks import Size
from embodied_ai_architect.workload.network import Network
from embodied_ai_architect.workload.table_file import decode_table, encode_table

if TYPE_CHECKING:
    from embodied_ai_architect.workload.onnx_import.inputs import InputShapes

TABLES = "tables"
_FILE_NAME = r"[/\\]|\.[a-z][a-z0-9]+$"


def load_network(
    model: str | Path, input_shapes: "InputShapes | None" = None, size: Size | None = None
) -> Network:
    """The layer table of a catalogue model or an ONNX file. `size` only fills in a file's dynamic image size."""
    if is_model_file(model):
        from embodied_ai_architect.workload.onnx_import.importer import import_onnx

        return import_onnx(Path(model).expanduser(), input_shapes, size)
    model_id = catalogue().get(Model, str(model)).id
    own = table_path(home(), model_id)
    if own.exists():
        return _read_table(own, own.stat().st_mtime_ns)
    return _read_table(table_path(PACKAGE_DATA, model_id), 0)


def load_model(
    model: str | Path, input_shapes: "InputShapes | None" = None, size: Size | None = None
) -> Model:
    """A catalogue entry, or for an ONNX file a bare one whose id is the path."""
    if not is_model_file(model):
        return catalogue().get(Model, str(model))
    return describe_network(load_network(model, input_shapes, size)).replace(id=str(model))


def is_model_file(model: str | Path) -> bool:
    """Whether this stands for a file: it has a folder or an ending."""
    return isinstance(model, Path) or bool(re.search(_FILE_NAME, model, re.IGNORECASE))


def describe_network(network: Network) -> Model:
    """An entry with all that a graph tells about itself."""
    size = network.size if network.resizable else None
    return Model(id="unnamed", name=network.name, input_size=size, macs=network.macs(), params=network.params)


def save_model(model: Model, network: Network, folder: Path) -> Path:
    """Write an entry and its table into a data folder, and return the entry's file."""
    from embodied_ai_architect.base.yaml_files import to_yaml

    path = folder / Model.folder / f"{model.id}.yaml"
    fields = {"format": model.format} | model.model_dump(mode="json", exclude_unset=True)
    write_file(table_path(folder, model.id), encode_table(network))
    write_file(path, to_yaml(fields))
    return path


def table_path(folder: Path, model_id: str) -> Path:
    return folder / TABLES / f"{model_id}.table"


@lru_cache(maxsize=512)
def _read_table(path: Path, _modified_ns: int) -> Network:
    try:
        return decode_table(path.read_bytes(), path.stem)
    except OSError as error:
        raise StorageError(
            f"Cannot read the layer table of {path.stem}: {error.strerror}. `branes model add FILE` makes one."
        ) from error
