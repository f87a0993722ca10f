"""The Protocol Buffers wire format (protobuf.dev/programming-guides/encoding), read without copying.

The `onnx` package copies every weight into memory and takes longer to import than a whole file takes to read
this way. Here a payload is a view of the mapped file, and one that nobody looks at is never read from disk.
"""

import struct
from collections.abc import Iterator

_VARINT, _FIXED64, _BYTES, _FIXED32 = 0, 1, 2, 5
_FIXED_WIDTH = {_FIXED64: 8, _FIXED32: 4}
_EMPTY = memoryview(b"")


class MalformedMessage(ValueError):
    """The bytes are not a whole message."""


class Message:
    """One level of a message. Fields are asked for by number; an absent one has its type's zero."""

    __slots__ = ("_numbers", "_payloads")

    def __init__(self, data: memoryview) -> None:
        self._numbers: dict[int, list[int]] = {}
        self._payloads: dict[int, list[memoryview]] = {}
        position, end = 0, len(data)
        while position < end:
            key, position = _varint(data, position)
            field, wire_type = key >> 3, key & 7
            if not field or wire_type not in (_VARINT, _BYTES, *_FIXED_WIDTH):
                raise MalformedMessage("it holds bytes that are no field")
            if wire_type == _VARINT:
                number, position = _varint(data, position)
                self._numbers.setdefault(field, []).append(number)
                continue
            if wire_type == _BYTES:
                length, position = _varint(data, position)
            else:
                length = _FIXED_WIDTH[wire_type]
            if not 0 <= length <= end - position:
                raise MalformedMessage("it ends in the middle of a field")
            self._payloads.setdefault(field, []).append(data[position : position + length])
            position += length

    def __contains__(self, field: int) -> bool:
        return field in self._payloads or field in self._numbers

    def count(self, field: int) -> int:
        return len(self._payloads.get(field, ()))

    def integer(self, field: int) -> int:
        return self._numbers.get(field, [0])[-1]

    def integers(self, field: int) -> list[int]:
        """A repeated integer, packed or not."""
        packed = [number for payload in self._payloads.get(field, ()) for number in _varints(payload)]
        return self._numbers.get(field, []) + packed

    def floats(self, field: int, code: str = "f") -> list[float]:
        """A repeated float (`f`) or double (`d`), packed or not."""
        content = b"".join(self._payloads.get(field, ()))
        return list(struct.unpack_from(f"<{len(content) // struct.calcsize(code)}{code}", content))

    def payload(self, field: int) -> memoryview:
        return self._payloads.get(field, [_EMPTY])[-1]

    def text(self, field: int) -> str:
        return str(self.payload(field), "utf-8", "replace")

    def texts(self, field: int) -> list[str]:
        return [str(payload, "utf-8", "replace") for payload in self._payloads.get(field, ())]

    def child(self, field: int) -> "Message":
        return Message(self.payload(field))

    def children(self, field: int) -> Iterator["Message"]:
        return map(Message, self._payloads.get(field, ()))


def _varint(data: memoryview, position: int) -> tuple[int, int]:
    """The signed 64-bit number at `position`, and the position after it."""
    number = shift = 0
    while position < len(data) and shift < 70:
        byte = data[position]
        position += 1
        number |= (byte & 0x7F) << shift
        if byte < 0x80:
            return (number if number < 2**63 else number - 2**64), position
        shift += 7
    raise MalformedMessage("it ends in the middle of a number")


def _varints(data: memoryview) -> Iterator[int]:
    position = 0
    while position < len(data):
        number, position = _varint(data, position)
        yield number
