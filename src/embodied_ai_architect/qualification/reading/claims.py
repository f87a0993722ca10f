"""Several numbers for one field: a correction, a list, or a contradiction."""

from collections.abc import Sequence
from typing import NamedTuple

from embodied_ai_architect.qualification import fields
from embodied_ai_architect.qualification.draft import Doubt, Draft, Stray
from embodied_ai_architect.qualification.fields import CONTROL_RATE, FPS, LATENCY, MASS, POWER
from embodied_ai_architect.qualification.reading.roles import Cued
from embodied_ai_architect.qualification.reading.text import GoalText
from embodied_ai_architect.specs.tasks import Size

# Where two values may both be true, such as a cruising and a top speed, the harder one holds.
_SMALLEST_HOLDS = ("min_object_size_m", "max_error_m")
_ONE_VALUE_ONLY = (POWER, LATENCY, CONTROL_RATE, FPS, "compute.max_cost_usd", MASS)


class Claim(NamedTuple):
    """A value for a field. `owner` is the task or consumer that it is said of."""

    path: str
    value: float | Size
    source: Cued
    owner: str = ""
    derived: bool = False


def settle_claims(text: GoalText, claims: Sequence[Claim], draft: Draft) -> None:
    """Record one value for each field, or a doubt."""
    for path in dict.fromkeys(claim.path for claim in claims):
        rivals = _standing(text, [claim for claim in claims if claim.path == path], draft)
        values = {claim.value for claim in rivals}
        if path == "perception.cameras" and len(rivals) > 1:
            draft.set(path, _camera_count(text, rivals))
        elif len(values) == 1 or path not in _ONE_VALUE_ONLY:
            pick = min if path.endswith(_SMALLEST_HOLDS) else max
            _record(pick(rivals, key=lambda claim: claim.value), rivals, draft)
        elif path in (FPS, CONTROL_RATE) and len({claim.owner for claim in rivals}) == len(rivals):
            _record_rates(rivals, draft)
        else:
            said = tuple(dict.fromkeys(claim.source.quantity.text for claim in rivals))
            question = f"You give the {fields.label_of(path)} as {' and as '.join(said)}. Which holds?"
            draft.doubt(Doubt(path, question, tuple(fields.written(path, value) for value in sorted(values))))


def _standing(text: GoalText, claims: Sequence[Claim], draft: Draft) -> list[Claim]:
    """Without those that a later one corrects, and those that only a cue would have made rivals."""
    kept: list[Claim] = []
    for claim in claims:
        if kept and text.is_corrected(kept[-1].source.at, claim.source.at):
            old = kept.pop()
            draft.unused_numbers.append(old.source.quantity.text)
            claim = claim._replace(source=claim.source._replace(cue=claim.source.cue or old.source.cue))
        kept.append(claim)
    cued = [claim for claim in kept if claim.source.cue]
    if not cued or claims[0].path not in (POWER, LATENCY):
        return kept
    for claim in kept:
        is_demand = any(text.is_a(at, "limit") for at in text.clause(claim.source.at))
        if not claim.source.cue and is_demand:
            cued.append(claim)
        elif not claim.source.cue and claim.value != cued[0].value:
            said = claim.source.quantity.text
            draft.unused_numbers.append(said)
            draft.strays.append(Stray(said, text.quote_clause(claim.source.at), (claim.path,)))
    return cued


def _record(claim: Claim, rivals: Sequence[Claim], draft: Draft) -> None:
    if claim.path in draft.doubts:
        return
    draft.set(claim.path, claim.value, "implied" if claim.derived else "stated")
    draft.unused_numbers += [other.source.quantity.text for other in rivals if other.value != claim.value]
    if claim.source.quantity.low is not None:
        taken = fields.written(claim.path, claim.value)
        draft.warnings.append(f"{claim.source.quantity.text} is a range: its upper end, {taken}, is used.")


def _record_rates(claims: Sequence[Claim], draft: Draft) -> None:
    """Each task has its own rate. Of several loops, the one that perception feeds sets the pace."""
    if claims[0].path == FPS:
        for claim in claims:
            draft.set(fields.task_path(claim.owner, "rate_hz"), claim.value)
        return
    fed = [claim for claim in claims if claim.source.cue and "fed" in claim.source.cue.flags]
    _record(fed[0] if fed else min(claims, key=lambda claim: claim.value), claims, draft)


def _camera_count(text: GoalText, claims: Sequence[Claim]) -> float:
    """`2 front cameras and 1 rear camera` are three; `4 cameras, and all 4 cameras are 4K` are four."""
    counts = [claim.value for claim in claims if isinstance(claim.value, float)]
    refers_back = any(text.word(claim.source.at - 1) in ("all", "the", "of", "per") for claim in claims[1:])
    return max(counts) if refers_back else sum(counts)
