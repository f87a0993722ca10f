"""Results that are kept until the user's own devices, models or fits change."""

import os
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, wraps
from typing import Any, TypeVar, cast

from embodied_ai_architect.base.database import storage_errors
from embodied_ai_architect.base.files import home
from embodied_ai_architect.knowledge.latency_fit import own_fit_path
from embodied_ai_architect.knowledge.networks import is_model_file
from embodied_ai_architect.knowledge.store import PACKAGE_DATA, catalogue

F = TypeVar("F", bound=Callable[..., Any])

_RESULTS_KEPT = 256


def remembered(analysis: F) -> F:
    """For a function of `model` and other hashable keywords. An ONNX file is always read again."""

    @lru_cache(1)
    def for_data(_stamp: object) -> Callable[..., object]:
        catalogue().refresh()
        return lru_cache(_RESULTS_KEPT)(analysis)

    @wraps(analysis)
    def call(*, model: str, **arguments: object) -> object:
        return (analysis if is_model_file(model) else for_data(_stamp()))(model=model, **arguments)

    return cast(F, call)


def _stamp() -> object:
    root = home()
    with storage_errors(root):
        entries = os.scandir(root) if root.is_dir() else ()
        return root, frozenset(file for e in entries if e.name in _data_folders() for file in _files(e))


@cache
def _data_folders() -> set[str]:
    """The user's data has the package's layout, and their fits a folder of their own."""
    return {folder.name for folder in PACKAGE_DATA.iterdir()} | {own_fit_path("any").parent.name}


def _files(entry: os.DirEntry[str]) -> Iterator[tuple[str, int, int]]:
    if entry.is_dir():
        for inner in os.scandir(entry):
            yield from _files(inner)
    elif entry.is_file():
        yield entry.path, entry.stat().st_mtime_ns, entry.stat().st_size
