"""The models, devices and sensors that free text names. A near miss is reported, never taken."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from embodied_ai_architect.knowledge.name_index import KINDS, Kind, NameIndex, keys_of
from embodied_ai_architect.knowledge.vocabulary import name_words, usual_words

_TOKEN = re.compile(r"[^\W\d_]+|\d+(?:\.\d(?!\d\d)\d?)?|(?<=[a-zA-Z])\+(?![a-zA-Z])")
_ONNX_PATH = r"""(?i)(["'`])([^"'`\n]{1,400}\.onnx)\1|(?<![^\s(=,])([^\s"'`(=,]+\.onnx)\b"""
_JOINTS = frozenset("-_\u2010\u2011\u2013")
_INSIDE_A_NAME = "".join(_JOINTS) + " \u00a0()/"
_LONGEST_NAME = 9  # tokens
_LONG_STEM = 5  # letters; no ordinary word starts with one
_SMALLEST_INPUT_PX = 96  # a larger number beside a model is its input size


class Mention(NamedTuple):
    """A name in the text. `id` is None if the name is vague, or `unknown` to the catalogue."""

    kind: Kind
    start: int
    end: int
    text: str
    id: str | None
    candidates: tuple[str, ...] = ()
    unknown: bool = False


class _Token(NamedTuple):
    word: str  # a run of letters or a number, in lower case
    start: int
    end: int
    gap: str  # what stands between it and the token before


class _Match(NamedTuple):
    kind: Kind
    first: int
    stop: int
    plain: str
    weak: bool = False


def find_mentions(text: str) -> list[Mention]:
    """Every name, in the order of the text. An ONNX file is a model whose id is its path."""
    files = re.finditer(_ONNX_PATH, text) if ".onnx" in text.lower() else ()
    paths = [Mention("model", *found.span(), found[0], found[2] or found[3]) for found in files]
    mentions = paths + _Reader(blank(text, [(path.start, path.end) for path in paths])).mentions(bool(paths))
    return sorted(mentions, key=lambda mention: mention.start)


def blank(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """The text with spaces over the spans, so that every position stays as it was."""
    characters = list(text)
    for start, end in spans:
        characters[start:end] = " " * (end - start)
    return "".join(characters)


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.words = name_words()
        self.indexes = {kind: NameIndex(kind) for kind in KINDS}
        self.tokens: list[_Token] = []
        for found in _TOKEN.finditer(text):
            gap = text[self.tokens[-1].end : found.start()] if self.tokens else " "
            word = found[0].lower()
            self.tokens.append(_Token(usual_words().get(word, word), *found.span(), gap))
        self.starts: dict[str, tuple[Kind, bool]] = {
            name: (kind, names is self.words.weak_families)
            for names in (self.words.families, self.words.absent, self.words.weak_families)
            for kind in KINDS
            for name in names.get(kind, ())
        }

    def mentions(self, has_model_file: bool) -> list[Mention]:
        matches: list[_Match] = []
        position = 0
        while position < len(self.tokens):
            position, found = self._names_at(position)
            matches += found
        matches = self._qualified([match for match in matches if not match.weak], matches)
        named = {match.kind for match in matches if not match.weak} | ({"model"} if has_model_file else set())
        return [self._mention(match) for match in matches if not (match.weak and match.kind in named)]

    def _names_at(self, first: int) -> tuple[int, list[_Match]]:
        """The longest name that starts at a token, once for each kind that has it, and where it stops."""
        if not self.tokens[first].gap and not self.tokens[first].word.isalpha():
            return first + 1, []
        if self.tokens[first].word in self.words.function_words:  # "or in" is not Orin
            return first + 1, []
        if self._word(first) == "a" and any(token.gap == " " for token in self.tokens[first + 1 : first + 2]):
            return first + 1, []  # "a 100 Wh battery" is no A100
        run = list(self._run_from(first))
        if run[0] == "v" and run[2:3] and run[2] in "nsmlx" and not self.tokens[first + 2].gap:
            run[0] = "yolov"  # v8n
        plains = list(accumulate(run))
        keys = keys_of(plains)
        for length in range(len(plains), 0, -1):
            plain, key, stop = plains[length - 1], keys[length - 1], first + length
            is_idle = length > 1 and key == keys[length - 2] and not self._word(stop - 1)[0].isdigit()
            if is_idle and plain not in self.starts:
                continue  # its last word, a maker's name, adds nothing
            if kinds := [kind for kind, index in self.indexes.items() if key in index]:
                matches = [self._extended(_Match(kind, first, stop, plain), key) for kind in kinds]
                return max(match.stop for match in matches), matches
            if plain in self.words.ordinary:
                return stop, []
            if start := self.starts.get(plain) or self._stem(plain, stop, length):
                match = self._extended(_Match(start[0], first, stop, plain, start[1]), None)
                return match.stop, [match]
        return first + 1, []

    def _run_from(self, first: int) -> Iterator[str]:
        """The tokens that can belong to one name."""
        yield self.tokens[first].word.replace(".", "")
        for position in range(first + 1, min(first + _LONGEST_NAME, len(self.tokens))):
            token = self.tokens[position]
            if (token.gap != "." and token.gap.strip(_INSIDE_A_NAME)) or self._is_quantity(position):
                return
            yield token.word.replace(".", "")

    def _stem(self, plain: str, stop: int, length: int) -> tuple[Kind, bool] | None:
        """The kind of a word that is not in the catalogue but is built like the names that are."""
        if length > 1 or not self.tokens[stop - 1].gap:
            return None
        numbered = self._word(stop)[:1].isdigit() and not self.tokens[stop].gap
        for kind in ("model", "device"):
            families = tuple(name for name in self.words.families[kind] if len(name) >= _LONG_STEM)
            is_stem = numbered and plain not in self.words.attachments and self.indexes[kind].is_stem(plain)
            if (
                is_stem
                or plain.startswith(families)
                or (numbered and plain[:-1] in self.words.families[kind])
                or (numbered and plain[_LONG_STEM:] and any(plain[:4] == name[:4] for name in families))
            ):
                return kind, False
        if plain.endswith("v") and plain[:-1] in self.starts:
            return self.starts[plain[:-1]]
        is_model = plain.startswith("yolo") or plain.removesuffix("v").endswith(
            tuple(self.words.model_endings)
        )
        return ("model", False) if is_model else None

    def _extended(self, match: _Match, exact_key: str | None) -> _Match:
        """With what follows, as far as that makes it the name of something else."""
        while match.stop < min(len(self.tokens), match.first + _LONGEST_NAME):
            if not self._continues(match, exact_key):
                break
            word = self._word(match.stop).replace(".", "")
            match, exact_key = match._replace(stop=match.stop + 1, plain=match.plain + word), None
        return match

    def _continues(self, match: _Match, exact_key: str | None) -> bool:
        word, _, _, gap = self.tokens[match.stop]
        after = self._word(match.stop + 1)
        if word in self.words.attachments or word == "plus" or gap.strip(_INSIDE_A_NAME):
            return False
        if "/" in gap:
            return (
                gap == "/" and match.plain.startswith("vit") and word.isdigit() and len(word) < 3
            )  # a patch size
        if not gap:
            return word != "x" or "." not in self._word(match.stop - 1)  # the x of a width, 0.5x
        if word[0].isdigit():
            if after == "gb":
                return exact_key is None or self.indexes[match.kind].exact(exact_key)[0].endswith("gb")
            if after in self.words.units and gap not in _JOINTS:
                return False
            if match.kind == "model" and float(word) >= _SMALLEST_INPUT_PX:
                return exact_key is None and match.plain in self.starts and match.plain != "yolo"
            is_width = match.kind == "model" and "." in word and word != "1.0" and float(word) < 2
            return exact_key is None or gap in _JOINTS or is_width
        if gap in _JOINTS and match.kind == "model":
            return word not in self.starts
        key = exact_key or keys_of([match.plain])[0]
        is_variant = any(key.startswith(s) and word in words for s, words in self.words.variants.items())
        if exact_key:
            return is_variant and match.kind != "sensor" and (len(word) > 1) != after[:1].isdigit()
        is_size = word in self.words.qualifiers or (len(word) == 1 and word not in self.words.fillers)
        is_part = len(word) > 1 and word not in self.words.fillers and word not in self.words.units
        is_part = is_part and self.indexes[match.kind].begins(keys_of([match.plain + word])[0])
        return is_variant or is_size or is_part or word == "gb"

    def _qualified(self, names: list[_Match], matches: list[_Match]) -> list[_Match]:
        """Join names to parts that stand apart from them: `the small YOLOv8`, `Orin NX, the 16 GB one`."""
        taken = {position for name in names for position in range(name.first, name.stop)}
        by_start = {(match.first, match.kind): match for match in matches}
        for first, token in enumerate(self.tokens):
            stop = first + 1 + (self._word(first + 1) in ("gb", "tops"))
            if first in taken or not (stop > first + 1 or token.word in self.words.qualifiers):
                continue
            part = "".join(self._word(position) for position in range(first, stop))
            for name in self._owners(names, first, stop):
                name = by_start[name.first, name.kind]
                index, (key, tail) = self.indexes[name.kind], keys_of([name.plain, part])
                whole = keys_of([name.plain + part])[0]
                other_size = re.sub(r"\d+gb$" if stop > first + 1 else r"(?<=\d)[nsmlx]$", tail, key)
                if whole in index:
                    by_start[name.first, name.kind] = name._replace(plain=name.plain + part)
                elif other_size == key or other_size not in index or first < name.first:
                    continue
                by_start.pop((first, "device"), None)
                by_start[first, name.kind] = _Match(
                    name.kind, first, stop, whole if whole in index else other_size
                )
                break
        return list(by_start.values())

    def _owners(self, names: list[_Match], first: int, stop: int) -> Iterator[_Match]:
        """The names that a qualifier may belong to, the likeliest first."""
        linking = self.words.fillers + self.words.qualifier_nouns
        near = [name for name in names if abs(name.first - first) < 4 * _LONGEST_NAME]
        for name in near:
            if name.first >= stop and all(self._word(i) in linking for i in range(stop, name.first)):
                yield name
        ends_phrase = (
            stop == len(self.tokens) or bool(self.tokens[stop].gap.strip()) or self._word(stop) == "on"
        )
        has_noun = self._word(stop) in self.words.qualifier_nouns
        for name in reversed(near):
            is_next = all(self._word(i) in linking for i in range(name.stop, first))
            if name.stop <= first and (has_noun or (is_next and (ends_phrase or stop > first + 1))):
                yield name

    def _mention(self, match: _Match) -> Mention:
        start, end = self.tokens[match.first].start, self.tokens[match.stop - 1].end
        index, key = self.indexes[match.kind], keys_of([match.plain])[0]
        mention = Mention(match.kind, start, end, self.text[start:end], None)
        exact = index.exact(key, match.plain) if key and not match.weak else ()
        if len(exact) == 1:
            return mention._replace(id=exact[0], candidates=exact)
        is_absent = match.plain in self.words.absent.get(match.kind, ())
        possible = exact or (() if is_absent else index.containing(key, match.plain))
        return mention._replace(candidates=possible or index.nearest(key), unknown=len(possible) < 2)

    def _is_quantity(self, position: int) -> bool:
        """Whether a token is a number with a unit that no name has: the 50 of `ResNet 50 fps`."""
        word, _, _, gap = self.tokens[position]
        unit = self._word(position + 1)
        is_measure = word[0].isdigit() and gap.endswith(" ") and unit in self.words.units
        if unit == "fps" and self._word(position - 1) in self.words.families["device"]:
            return False  # "pi 4 fps" asks for the Pi 4's
        return is_measure and len(unit) > 1 and unit not in ("gb", "tops")

    def _word(self, position: int) -> str:
        return self.tokens[position].word if position < len(self.tokens) else ""
