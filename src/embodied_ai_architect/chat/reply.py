"""A streamed reply, let through a sentence at a time for as long as the evidence backs it."""

import re
from collections.abc import Callable

from embodied_ai_architect.chat.claims import verdicts_in
from embodied_ai_architect.chat.evidence import Evidence

# Not after the number of a list's item, or an abbreviation.
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!^\d\.)(?<!\.\w\.)(?<!\bvs\.)[*_\"')]* +(?=\S)|\n+")


class ReplyGate:
    """With `needs_verdict`, nothing is shown until the reply has stated one: a vague yes is no answer."""

    def __init__(self, evidence: Evidence, show: Callable[[str], None], needs_verdict: bool) -> None:
        self._evidence = evidence
        self._show = show
        self._needs_verdict = needs_verdict
        self._unfinished = ""
        self._held: list[str] = []
        self._objection: str | None = None

    def feed(self, text: str) -> None:
        """Take the next piece of the stream."""
        self._unfinished += text
        while end := _SENTENCE_END.search(self._unfinished):
            self._judge(self._unfinished[: end.end()])
            self._unfinished = self._unfinished[end.end() :]

    def close(self) -> str | None:
        """End the reply, and say why some of it was withheld, if it was."""
        if self._unfinished.strip():
            self._judge(f"{self._unfinished}\n")
        return self._objection or ("it does not state the verdict" if self._held else None)

    def _judge(self, sentence: str) -> None:
        self._objection = self._objection or self._evidence.objection(sentence)
        if self._objection:
            return
        self._held.append(sentence)
        self._needs_verdict = self._needs_verdict and not any(verdicts_in(sentence))
        while self._held and not self._needs_verdict:
            self._show(self._held.pop(0))
