"""One YAML file as an entry, laid over the shipped entry of the same id if there is one."""

import json
from collections.abc import Mapping
from pathlib import Path

from embodied_ai_architect.base.validation import parse_record, snake_case
from embodied_ai_architect.base.yaml_files import read_yaml
from embodied_ai_architect.knowledge.entry import ASSUMED, Entry


def read_entry(kind: type[Entry], path: Path, shipped_json: Mapping[str, str]) -> Entry:
    """The file's entry. Without an `id`, the file's name is the id."""
    data = read_yaml(path)
    if not isinstance(data, dict):
        return parse_record(kind, data, str(path))
    data = _patched({"id": path.stem.lower(), "sources": {}}, data, keep_nulls=True)
    if (base_json := shipped_json.get(str(data["id"]))) is None:
        return parse_record(kind, data, str(path))
    # The shipped sources stay out of the merge, so that the entry's own are those that the user gave.
    merged = _patched(json.loads(base_json) | {"sources": {}}, data, keep_nulls=False)
    entry = parse_record(kind, merged, str(path))
    return entry.replace(sources=_sources(kind.model_validate_json(base_json), entry, path))


def _patched(base: dict[str, object], patch: dict[str, object], *, keep_nulls: bool) -> dict[str, object]:
    """JSON merge patch (RFC 7386): mappings merge, null removes, and anything else replaces."""
    merged = dict(base)
    for spelt, value in patch.items():
        key = snake_case(str(spelt)) if spelt not in base and snake_case(str(spelt)) in base else spelt
        old = merged.get(key)
        if isinstance(value, dict) and isinstance(old, dict):
            merged[key] = _patched(old, value, keep_nulls=keep_nulls)
        elif value is None and not keep_nulls and key in merged:
            del merged[key]
        else:
            merged[key] = value
    return merged


def _sources(shipped: Entry, own: Entry, path: Path) -> dict[str, str]:
    """The shipped sources for values that are as shipped, and the user's for the rest."""
    before, after = _parts(shipped), _parts(own)
    changed = [part for part in before | after if before.get(part) != after.get(part)]
    stale = tuple(f"{part}." for part in changed)
    kept = {key: source for key, source in shipped.sources.items() if not f"{key}.".startswith(stale)}
    given = own.replace(sources={"default": f"{ASSUMED}: set in {path.name}"} | own.sources)
    named = {key: source for key, source in own.sources.items() if key != "default"}
    return kept | {part: given.source_of(part) for part in changed} | named


def _parts(entry: Entry) -> dict[str, object]:
    """The values that can have a source of their own: the fields, and each of a device's units."""
    fields = entry.model_dump(exclude={"sources"})
    return {f"units.{kind}": unit for kind, unit in fields.pop("units", {}).items()} | fields
