"""A goal's tokens, and the grammar that every reader needs: clauses, negation, doubt and correction."""

import re
from collections.abc import Iterable, Sequence

from embodied_ai_architect.qualification.reading.phrases import Hit, phrases_of, word_set
from embodied_ai_architect.qualification.reading.tokens import Gap, tokenize
from embodied_ai_architect.specs.quantities import find_quantities

_LEGS = re.compile(r"[- ]leg(?:s|ged)\b", re.IGNORECASE)  # their number is part of a platform's name
_REACH = 6  # words over which "not sure" holds


class GoalText:
    """`names` are spans such as `Part 107` or `Raspberry Pi 5`, whose digits are no quantities."""

    def __init__(self, text: str, names: Sequence[tuple[int, int]] = ()) -> None:
        self.text = text
        quantities = [
            q
            for q in find_quantities(text)
            if not any(start <= q.start < end for start, end in names) and not _LEGS.match(text, q.end)
        ]
        self.tokens = tokenize(text, quantities)
        self._hits: dict[str, list[Hit]] = {}

    def find(self, group: str, name: str | None = None) -> list[Hit]:
        """The phrases of a vocabulary group, or only those of one name."""
        if group not in self._hits:
            found = phrases_of(group).find(self.tokens)
            self._hits[group] = [hit for hit in found if "alone" not in hit.flags or self._is_set_apart(hit)]
        return [hit for hit in self._hits[group] if name in (None, hit.name)]

    def hit_at(self, tag: str, start: int, end: int) -> Hit:
        """The tokens that a span of characters touches."""
        inside = [at for at, token in enumerate(self.tokens) if token.end > start and token.start < end]
        return Hit(tag, inside[0], inside[-1] + 1)

    def word(self, at: int) -> str:
        """The stem at a position, or nothing beyond either end."""
        return self.tokens[at].word if 0 <= at < len(self.tokens) else ""

    def is_a(self, at: int, *sets: str) -> bool:
        """Whether the word at a position is in one of the named sets."""
        return any(self.word(at) in word_set(name) for name in sets)

    def gap(self, left: int, right: int) -> Gap:
        """The strongest punctuation between two positions."""
        if left < 0 or right >= len(self.tokens):
            return Gap.SENTENCE
        return max((token.gap for token in self.tokens[left + 1 : right + 1]), default=Gap.NONE)

    def clause(self, at: int, parted_by: Gap = Gap.CLAUSE) -> range:
        """The positions of the clause, or sentence, that holds a token."""
        first, stop = at, at + 1
        while self.gap(first - 1, first) < parted_by:
            first -= 1
        while self.gap(stop - 1, stop) < parted_by:
            stop += 1
        return range(first, stop)

    def quote(self, first: int, stop: int) -> str:
        """Tokens as the user wrote them."""
        words = " ".join(self.text[self.tokens[first].start : self.tokens[stop - 1].end].split())
        return words + ")" * (words.count("(") > words.count(")"))

    def quote_clause(self, at: int) -> str:
        """The clause that holds a token, as the user wrote it."""
        clause = self.clause(at)
        return self.quote(clause.start, clause.stop)

    def affirmed(self, hits: Sequence[Hit]) -> list[Hit]:
        """The hits that are neither ruled out nor left open."""
        denied = self.denied(hits)
        return [hit for hit in hits if hit not in denied and not self.is_undecided(hit)]

    def denied(self, hits: Sequence[Hit]) -> list[Hit]:
        """The hits that are ruled out: `no SLAM or tracking`, `depth is not needed`."""
        denied: list[Hit] = []
        for run in self.lists(hits):
            # Only `or` carries a negation over commas: compare `no SLAM, tracking only`.
            last_or = max((hit.first for hit in run if self.word(hit.first - 1) in ("or", "nor")), default=0)
            for hit in run:
                if self._follows(hit, "not"):
                    reached = (h for h in run if h.first <= last_or or self._joined(hit, h))
                    denied += [h for h in reached if h.first >= hit.first]
                if self._precedes(hit, "unwanted"):
                    denied += [h for h in run if h.first <= hit.first and self._joined(h, hit)]
        return denied

    def is_undecided(self, hit: Hit) -> bool:
        """Whether the user says that this is not settled: `maybe SLAM`, `the planner is tbd`."""
        before = (mark for mark in self.find("doubt", "unsure") if 0 <= hit.first - mark.stop < _REACH)
        return self._precedes(hit, "open") or any(
            self.gap(mark.stop - 1, hit.first) == Gap.NONE
            and not any(self.word(at) in ("but", "and", "into") for at in range(mark.stop, hit.first))
            for mark in before
        )

    def is_corrected(self, earlier: int, later: int) -> bool:
        """Whether the user takes something back between two positions, just before or after the later one."""
        return any(
            earlier < mark.first
            and (
                0 <= later - mark.stop <= _REACH + 2 * ("strong" in mark.flags) * _REACH
                if mark.name == "correction"
                else 0 < mark.first - later <= 3 and self.gap(later, mark.first) < Gap.SENTENCE
            )
            for mark in self.find("correction")
        )

    def lists(self, hits: Sequence[Hit]) -> list[list[Hit]]:
        """The hits in runs that only commas and small words part."""
        runs: list[list[Hit]] = []
        for hit in hits:
            last = runs[-1][-1] if runs else None
            between = range(last.stop, hit.first) if last else ()
            if last and self.gap(last.first, hit.first) < Gap.SENTENCE and self._all(between, "listing"):
                runs[-1].append(hit)
            else:
                runs.append([hit])
        return runs

    def _is_set_apart(self, hit: Hit) -> bool:
        return min(self.gap(hit.first - 1, hit.first), self.gap(hit.stop - 1, hit.stop)) > Gap.NONE

    def _answers(self, hit: Hit, mark: Hit) -> bool:
        """`SLAM? No.`"""
        return "?" in self.text[self.tokens[hit.stop - 1].end : self.tokens[mark.first].start]

    def _joined(self, left: Hit, right: Hit) -> bool:
        return self.gap(left.stop - 1, right.first) < Gap.CLAUSE

    def _all(self, positions: Iterable[int], *sets: str) -> bool:
        return all(self.is_a(at, *sets) for at in positions)

    def _follows(self, hit: Hit, name: str) -> bool:
        return any(
            mark.stop <= hit.first
            and self.gap(mark.stop - 1, hit.first) <= (Gap.SOFT if "heading" in mark.flags else Gap.NONE)
            and self._all(range(mark.stop, hit.first), "negatable")
            for mark in self.find("negation", name)
        )

    def _precedes(self, hit: Hit, name: str) -> bool:
        return any(
            mark.first >= hit.stop
            and (self.gap(hit.stop - 1, mark.first) <= Gap.SOFT or self._answers(hit, mark))
            and self._all(range(hit.stop, mark.first), "copula")
            for mark in self.find("verdict", name)
        )
