"""Networks by catalogue id or by file, and the user's own additions to the catalogue."""

import os
import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from embodied_ai_architect.base.errors import InputError, StorageError
from embodied_ai_architect.base.files import home, write_file
from embodied_ai_architect.knowledge.entry import name_key
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.knowledge.store import PACKAGE_DATA, catalogue
from embodied_ai_architect.specs.tasks import Size
from embodied_ai_architect.workload.network import Network
from embodied_ai_architect.workload.table_file import decode_table, encode_table

if TYPE_CHECKING:
    from embodied_ai_architect.workload.onnx_import.inputs import InputShapes

TABLES = "tables"
_ENDING = re.compile(r"\.[A-Za-z]\w+$")


def load_network(
    model: str | Path, input_shapes: "InputShapes | None" = None, size: Size | None = None
) -> Network:
    """The layer table of a catalogue model or an ONNX file. `size` fills in a file's dynamic image size."""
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
    """Whether this stands for a file: it has a file's ending, or is a path that exists."""
    return (
        isinstance(model, Path) or bool(_ENDING.search(model)) or (os.sep in model and os.path.lexists(model))
    )


def describe_network(network: Network) -> Model:
    """An entry with all that a graph tells about itself."""
    size = network.size if network.resizable else None
    return Model(id="unnamed", name=network.name, input_size=size, macs=network.macs(), params=network.params)


def add_model(network: Network, facts: Mapping[str, object], *, overwrite: bool = False) -> Model:
    """Put a network into the user's catalogue, with what the user states of it: any fields of `Model`."""
    from embodied_ai_architect.base.validation import parse_record
    from embodied_ai_architect.base.yaml_files import to_yaml

    name = str(facts.get("id", network.name))
    model_id = re.sub(r"[^a-z0-9_+-]+", "_", name.lower()).strip("_+-")
    if not model_id:
        raise InputError(f"{name!r} has no ASCII letter or digit to make an id of. Give one with --id.")
    fields = {
        **describe_network(network).model_dump(include={"format", "input_size", "macs", "params"}),
        "sources": dict.fromkeys(facts.keys() & {"accuracy"}, "stated by you")
        | {"default": "your ONNX file"},
        **facts,
        "id": model_id,
    }
    model = parse_record(Model, fields, "The new model")
    _check_free(model, replacing=overwrite and not table_path(PACKAGE_DATA, model.id).exists())
    write_file(table_path(home(), model.id), encode_table(network))
    write_file(_entry_path(model.id), to_yaml(model.model_dump(mode="json", exclude_unset=True)))
    catalogue().refresh()
    return model


def remove_model(name: str) -> Model:
    """Take one of the user's own networks out of the catalogue."""
    model = catalogue().get(Model, name)
    if not _entry_path(model.id).exists():
        raise InputError(f"{model.id} was not added with `branes model add`, so it cannot be removed.")
    try:
        _entry_path(model.id).unlink()
        table_path(home(), model.id).unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"Cannot remove {error.filename}: {error.strerror}.") from error
    catalogue().refresh()
    return model


def _entry_path(model_id: str) -> Path:
    return home() / Model.folder / f"{model_id}.yaml"


def _check_free(model: Model, replacing: bool) -> None:
    wanted = {name_key(name): name for name in (model.id, model.name, *model.aliases) if name}
    for other, names in catalogue().names(Model).items():
        taken = wanted.keys() & set(map(name_key, names))
        if taken and not (replacing and other == model.id):
            raise InputError(
                f"The catalogue's {other} already goes by {wanted[min(taken)]!r}. "
                "Choose another name with --id, or replace a model of your own with --force."
            )


def table_path(folder: Path, model_id: str) -> Path:
    return folder / TABLES / f"{model_id}.table"


@lru_cache(maxsize=512)
def _read_table(path: Path, _modified_ns: int) -> Network:
    try:
        return decode_table(path.read_bytes(), path.stem)
    except OSError as error:
        raise StorageError(
            f"Cannot read the layer table of {path.stem}: {error.strerror}. `branes model add` makes one."
        ) from error
