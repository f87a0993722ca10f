"""Specs as YAML files, and the user's named specs with their earlier versions."""

import re
import shutil
from pathlib import Path

from filelock import FileLock

from embodied_ai_architect.base.database import storage_errors
from embodied_ai_architect.base.errors import InputError, UnknownName
from embodied_ai_architect.base.files import home, write_file
from embodied_ai_architect.base.yaml_files import read_record, to_yaml
from embodied_ai_architect.specs.conversion import anchor_models
from embodied_ai_architect.specs.system import SystemSpec

_NAME = r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}"
_FILE_SUFFIXES = (".yaml", ".yml", ".json")


def load_spec(name_or_file: str | Path) -> SystemSpec:
    """The spec in a file, the latest stored under NAME, or the earlier version NAME@2."""
    path = locate(str(name_or_file))
    return anchor_models(read_record(SystemSpec, path), path.parent)


def locate(name_or_file: str) -> Path:
    """The file that a reference to a spec stands for."""
    stored = re.fullmatch(rf"({_NAME})(?:@v?(\d{{1,9}}))?", name_or_file)
    if not stored or name_or_file.lower().endswith(_FILE_SUFFIXES):
        return Path(name_or_file)
    name, known = stored[1], versions(stored[1])
    if not known:
        if Path(name_or_file).is_file():
            return Path(name_or_file)
        raise _unknown(name)
    version = int(stored[2] or known[-1])
    if version not in known:
        raise InputError(f"Spec {name!r} has no version {version}. It has: {', '.join(map(str, known))}.")
    return _folder(name) / f"{version}.yaml"


def save_spec(name: str, spec: SystemSpec) -> int:
    """Store the spec as the name's next version, unless it equals the latest, and give its number."""
    folder = _folder(name)
    text = spec_yaml(anchor_models(spec, Path.cwd()).replace(name=name))
    with storage_errors(folder), FileLock(folder.parent / ".lock"):
        latest = max(versions(name), default=0)
        if latest and (folder / f"{latest}.yaml").read_bytes() == text.encode(errors="replace"):
            return latest
        write_file(folder / f"{latest + 1}.yaml", text)
    return latest + 1


def delete_spec(name: str) -> None:
    """Remove a stored spec with all its versions."""
    if not versions(name):
        raise _unknown(name)
    with storage_errors(_folder(name)):
        shutil.rmtree(_folder(name))


def spec_names() -> list[str]:
    """The names of the stored specs, sorted."""
    folders = (home() / "specs").glob("*/")
    return sorted(path.name for path in folders if re.fullmatch(_NAME, path.name) and versions(path.name))


def versions(name: str) -> list[int]:
    """The version numbers stored under a name, oldest first."""
    return sorted(int(path.stem) for path in _folder(name).glob("*.yaml") if path.stem.isdecimal())


def check_name(name: str) -> str:
    """The name, if a spec can be stored under it."""
    if not re.fullmatch(_NAME, name) or name.lower().endswith(_FILE_SUFFIXES):
        raise InputError(
            f"{name!r:.80} cannot name a spec. Use up to 64 letters, digits, dots, dashes and underscores, "
            "starting with a letter or digit and with no file suffix."
        )
    return name


def spec_yaml(spec: SystemSpec) -> str:
    """The known values as YAML, what the spec is first and where its values came from last."""
    data = spec.model_dump(mode="json", exclude_defaults=True)
    heading = {key: data[key] for key in ("name", "goal", "platform_type", "template") if key in data}
    return to_yaml({"format": spec.format} | heading | data)


def diff_specs(old: SystemSpec, new: SystemSpec) -> dict[str, tuple[object, object]]:
    """The old and new value of each dotted path that differs."""
    before, after = leaves(old), leaves(new)
    pairs = {path: (before.get(path), after.get(path)) for path in before | after}
    return {path: pair for path, pair in pairs.items() if pair[0] != pair[1]}


def leaves(spec: SystemSpec) -> dict[str, object]:
    """Every known value by its dotted path, down to the fields of each task and stage."""
    found: dict[str, object] = {}

    def walk(path: str, value: object) -> None:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            value = dict(enumerate(value))
        if isinstance(value, dict):
            for key, inner in value.items():
                walk(f"{path}.{key}".lstrip("."), inner)
        else:
            found[path] = value

    walk("", spec.model_dump(mode="json", exclude_defaults=True, exclude={"name", "provenance"}))
    return found


def _folder(name: str) -> Path:
    return home() / "specs" / check_name(name)


def _unknown(name: str) -> UnknownName:
    from difflib import get_close_matches

    return UnknownName("spec", name, get_close_matches(name, spec_names()))
