"""Which role each quantity plays: that of the nearest cue word, where each cue serves one quantity."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from embodied_ai_architect.qualification.reading.phrases import Hit
from embodied_ai_architect.qualification.reading.text import GoalText
from embodied_ai_architect.qualification.reading.tokens import Gap
from embodied_ai_architect.specs.quantities import Quantity

# What it costs a cue to reach a quantity. All assumed.
_FILLER = 0.2
_WORD = 1.0
_CONJUNCTION = 2.5
_GAPS = {Gap.NONE: 0.0, Gap.SOFT: 0.1, Gap.CLAUSE: 2.0}
_FARTHEST = 4.5


class Cued(NamedTuple):
    """The quantity at a token, and the cue that gives its role, if there is one."""

    at: int
    quantity: Quantity
    cue: Hit | None


def cue_quantities(text: GoalText, further_cues: Mapping[str, Sequence[Hit]]) -> list[Cued]:
    """Every quantity with its cue: a phrase of the group `unit <its unit>`, or one of `further_cues`."""
    quantities = {at: token.quantity for at, token in enumerate(text.tokens) if token.quantity}
    cues: dict[int, Hit] = {}
    for unit in dict.fromkeys(quantity.unit for quantity in quantities.values()):
        places = [at for at, quantity in quantities.items() if quantity.unit == unit]
        hits = [*text.find(f"unit {unit}".strip()), *further_cues.get(unit, ())]
        taken: set[int] = set()
        for _, first, at, hit in sorted(_pairings(text, hits, places)):
            if at not in cues and first not in taken:
                cues[at] = hit
                taken.add(first)
    return [Cued(at, quantity, cues.get(at)) for at, quantity in quantities.items()]


def stands_alone(text: GoalText, at: int, known: Sequence[Hit]) -> bool:
    """Whether no unknown word lays claim to a quantity, as `winch` does in `a 30 W winch`."""

    def is_plain(place: int) -> bool:
        is_known = any(hit.first <= place < hit.stop for hit in known)
        return is_known or text.word(place)[0] == "#" or text.is_a(place, "filler", "limit", "conjunction")

    clause = text.clause(at)
    after = [place for place in range(at + 1, clause.stop) if not text.is_a(place, "filler", "limit")]
    is_next = after[:1] == [at + 1] and text.gap(at, at + 1) == Gap.NONE and not text.is_a(at + 1, "onward")
    is_for = bool(after) and any(text.word(place) in ("for", "of") for place in range(at, after[0]))
    if (is_next or is_for) and not is_plain(after[0]):
        return False
    before = [place for place in range(clause.start, at) if not text.is_a(place, "filler")]
    return not before or is_plain(before[-1]) or text.is_a(at + 1, "limit")


def is_limit(text: GoalText, at: int) -> bool:
    """Whether a quantity's clause demands something, as opposed to describing it."""
    return any(text.is_a(place, "limit", "demand") for place in text.clause(at))


def is_withdrawn(text: GoalText, at: int) -> bool:
    """`not 10 W`, `down from 10 W`, `the old board drew 10 W`."""
    return any(
        mark.stop <= at
        and text.gap(mark.stop - 1, at) < Gap.CLAUSE
        and (
            all(text.word(place) != text.word(at) for place in range(mark.stop, at))
            and not any(text.is_a(place, "demand", "limit", "conjunction") for place in range(mark.stop, at))
            if "far" in mark.flags
            else all(text.is_a(place, "approximate") for place in range(mark.stop, at))
        )
        for mark in text.find("withdrawal")
    )


def _pairings(
    text: GoalText, hits: Sequence[Hit], places: Sequence[int]
) -> Iterator[tuple[float, int, int, Hit]]:
    """Each cue with the quantity on either side of it, and what that costs."""
    for hit in hits:
        flags = hit.flags
        handicap = sum(float(flag) for flag in flags if flag[0] in "+-")
        sides = [at for at in places if hit.first <= at < hit.stop][:1]
        if not sides:
            sides += [at for at in places if at < hit.first and "before" not in flags][-1:]
            sides += [at for at in places if at >= hit.stop and "after" not in flags][:1]
        for at in sides:
            if (cost := handicap + _distance(text, hit, at)) <= _FARTHEST:
                yield cost, hit.first, at, hit


def _distance(text: GoalText, hit: Hit, at: int) -> float:
    left, right = (hit.stop - 1, at) if hit.first <= at else (at, hit.first)
    gap = text.gap(left, right)
    between = range(left + 1, right)
    if gap >= Gap.CLAUSE:
        # Only a quantity that has a clause to itself looks beyond it: `feeds the planner, 10 Hz`.
        alone = all(place == at or text.is_a(place, "filler", "limit") for place in text.clause(at))
        if gap == Gap.SENTENCE or not ("far" in hit.flags and (alone or hit.first > at)):
            return float("inf")
    return _GAPS[gap] + sum(
        _CONJUNCTION
        if text.is_a(place, "conjunction")
        else _FILLER
        if text.is_a(place, "filler", "limit", "drawing", "demand")
        else _WORD
        for place in between
    )
