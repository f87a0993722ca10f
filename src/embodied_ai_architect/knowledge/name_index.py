"""The names of models, devices and sensors, in a form that their many spellings share."""

from collections.abc import Iterable
from itertools import compress
from os.path import commonprefix
from typing import Literal, NamedTuple

from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.entry import Entry, name_key
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.knowledge.sensor import Sensor
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.vocabulary import name_words

Kind = Literal["model", "device", "sensor"]
KINDS: dict[Kind, type[Entry]] = {"model": Model, "device": Device, "sensor": Sensor}

_PUNCTUATION = b" -_./(),"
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


def _without_second_word(entry_id: str) -> str:
    first, *rest = entry_id.split("-")
    return "".join((first, *rest[1:]))


class NameIndex:
    """The names of one kind of entry."""

    def __init__(self, kind: Kind) -> None:
        self._kind = kind
        by_id = catalogue().names(KINDS[kind])
        ids = [entry_id for entry_id, names in by_id.items() for _ in names]
        spelt = "\n".join(name for names in by_id.values() for name in names)
        # As bytes, which is ten times as fast.
        plain = spelt.lower().replace("+", "plus").encode().translate(None, _PUNCTUATION).decode().split("\n")
        keys = keys_of(plain)
        self._columns = (ids, plain, keys)
        self._keys = set(keys)
        self._lines = "\n".join(["", *keys])

    def __contains__(self, key: str) -> bool:
        return bool(key) and key in self._keys

    def begins(self, key: str) -> bool:
        """Whether some name starts so."""
        return f"\n{key}" in self._lines

    def is_stem(self, letters: str) -> bool:
        """Whether a name starts with these letters and a number, as other products' then do: `rk`."""
        return len(letters) > 1 and any(
            plain.startswith(letters) and plain[len(letters) :][:1].isdigit() for plain in self._columns[1]
        )

    def exact(self, key: str, plain: str = "") -> tuple[str, ...]:
        """The ids with this name. Where only respelling makes several alike, the spelling decides."""
        ids = tuple(dict.fromkeys(compress(self._columns[0], map(key.__eq__, self._columns[2]))))
        if len(ids) > 1:
            return tuple(dict.fromkeys(name.id for name in self._names() if name.plain == plain)) or ids
        return ids

    def containing(self, key: str, plain: str) -> tuple[str, ...]:
        """The ids with a name that starts so, or else that has this inside."""
        names = self._names()
        alike = [n for n in names if n.plain.startswith(plain) or (key[1:] and n.key.startswith(key))]
        # Ids go before aliases: the Raspberry Pi AI HAT is no Raspberry Pi.
        starting = [n.id for n in alike if n.plain == name_key(n.id)] or [n.id for n in alike]
        # A device's id may lead with its maker or series; what stands inside a model's id is its backbone.
        inside = not starting or (self._kind != "model" and plain[2:])
        named = [n.id for n in names if inside and plain in n.id.replace("-", "")]
        # A Jetson AGX Orin is a Jetson Orin too.
        series = [
            n.id for n in names if self._kind == "device" and _without_second_word(n.id).startswith(plain)
        ]
        return tuple(sorted({*starting, *named, *series}))

    def nearest(self, key: str) -> tuple[str, ...]:
        """The ids whose names share the longest start with `key`."""
        shared = [(len(commonprefix([key, name.key])), name.id) for name in self._names()]  # noqa: RUF071
        longest = max(2 if key[2:3].isdigit() else 4, *(length for length, _ in shared))
        return tuple(dict.fromkeys(i for length, i in shared if length == longest))[:_MOST_NEAREST]

    def _names(self) -> list[Name]:
        return list(map(Name, *self._columns))
