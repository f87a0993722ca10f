"""The names of models, devices and sensors, in a form that their many spellings share."""

import re
from collections.abc import Iterable
from os.path import commonprefix
from typing import Literal, NamedTuple

from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.entry import Entry
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.knowledge.sensor import Sensor
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.vocabulary import name_words

Kind = Literal["model", "device", "sensor"]
KINDS: dict[Kind, type[Entry]] = {"model": Model, "device": Device, "sensor": Sensor}

_PUNCTUATION = str.maketrans({"+": "plus"} | dict.fromkeys(" -_./(),", ""))
_MOST_NEAREST = 8


class Name(NamedTuple):
    """One name of one entry."""

    id: str
    plain: str  # lower case, without punctuation
    key: str


def keys_of(plain_names: Iterable[str]) -> list[str]:
    """Respelt, so that `yolov8small` meets `yolo8s`. All at once, for speed."""
    text = "\n".join(plain_names)
    for spelling, usual in name_words().respellings.items():
        text = text.replace(spelling, usual)
    return text.split("\n")


class NameIndex:
    """The names of one kind of entry."""

    def __init__(self, kind: Kind) -> None:
        by_id = catalogue().names(KINDS[kind])
        ids = [entry_id for entry_id, names in by_id.items() for _ in names]
        spelt = "\n".join(name for names in by_id.values() for name in names)
        plain = spelt.lower().translate(_PUNCTUATION).split("\n")
        keys = keys_of(plain)
        self._columns = (ids, plain, keys)
        self._exact: dict[str, list[str]] = {}
        for key, entry_id in zip(keys, ids, strict=False):
            self._exact.setdefault(key, []).append(entry_id)
        # The letters before a number, such as the `rk` of rk3588, start other products' names too.
        self.stems = set(re.findall(r"(?m)^[a-z]{2,}(?=\d)", "\n".join(plain)))

    def __contains__(self, key: str) -> bool:
        return bool(key) and key in self._exact

    def exact(self, key: str, plain: str = "") -> tuple[str, ...]:
        """The ids with this name. Where only respelling makes several alike, the spelling decides."""
        ids = tuple(dict.fromkeys(self._exact.get(key, ())))
        if len(ids) > 1:
            return tuple(dict.fromkeys(name.id for name in self._names() if name.plain == plain)) or ids
        return ids

    def containing(self, key: str, plain: str) -> tuple[str, ...]:
        """The ids with a name that starts so, or else that has this inside."""
        names = self._names()
        starting = [n.id for n in names if n.plain.startswith(plain) or (key[1:] and n.key.startswith(key))]
        named = [n.id for n in names if plain in n.id.replace("-", "") and (plain[2:] or not starting)]
        return tuple(sorted({*starting, *named}))

    def nearest(self, key: str) -> tuple[str, ...]:
        """The ids whose names share the longest start with `key`."""
        shared = [(len(commonprefix([key, name.key])), name.id) for name in self._names()]  # noqa: RUF071
        longest = max(2 if key[2:3].isdigit() else 4, *(length for length, _ in shared))
        return tuple(dict.fromkeys(i for length, i in shared if length == longest))[:_MOST_NEAREST]

    def _names(self) -> list[Name]:
        return list(map(Name, *self._columns))
