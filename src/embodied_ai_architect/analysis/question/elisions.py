"""Alternatives of which only the end is written out: `Pi 4 or 5`, `YOLOv8n/s`."""

import re

from embodied_ai_architect.knowledge.entry import name_key
from embodied_ai_architect.knowledge.mentions import Mention
from embodied_ai_architect.knowledge.name_index import KINDS
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.vocabulary import name_words

_JOINTS = ("/", "or ", "vs", ",")
_ENDING = r"(?: ?/ ?|,? (?:or|vs\.?) (?:the )?|, (?=[nsmlx](?:,| or)))(\d+ ?gb|\w{1,3})\b(?![.']\w) ?([a-z]*)"
_LONGEST_ENDING = 4


def with_alternatives(mention: Mention, text: str) -> Mention:
    """The mention, made vague if other endings for it follow."""
    while mention.candidates and not mention.unknown and text[mention.end :].lstrip().startswith(_JOINTS):
        found = re.match(_ENDING, text[mention.end :], re.IGNORECASE)
        if not found or found[2].lower() in name_words().units:
            break
        ids = {name_key(entry_id): entry_id for entry_id in catalogue().ids(KINDS[mention.kind])}
        key = name_key(mention.candidates[0])
        spellings = (key[:-cut] + name_key(found[1]) for cut in range(1, _LONGEST_ENDING + 1))
        other = next((ids[spelling] for spelling in spellings if spelling in ids and spelling != key), None)
        if other is None:
            break
        end, both = mention.end + found.end(1), tuple(dict.fromkeys((*mention.candidates, other)))
        mention = mention._replace(end=end, text=text[mention.start : end], id=None, candidates=both)
    return mention
