"""Search by likeness. It finds entries to look at; facts come from exact look-up."""

import sqlite3
from contextlib import closing

from pydantic import Field

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.knowledge.entry import Entry, name_key, nearest
from embodied_ai_architect.knowledge.relations import relations_of
from embodied_ai_architect.knowledge.store import E, catalogue
from embodied_ai_architect.knowledge.terms import terms
from embodied_ai_architect.knowledge.usecase import UseCase
from embodied_ai_architect.specs.kinds import PlatformType

MAX_CHARACTERS = 4000
_COLUMN_WEIGHTS = "3, 2, 1, 1"  # assumed: names, labels, description, relations
_LABELS = ("keywords", "vendor", "family", "task", "kind", "dataset")
_KEYWORD_SHARE = 0.2  # assumed: of a score that has both parts
_HALF_SCORE_BM25 = 8.0  # assumed: about one rare word in a name
_LEAST_COSINE = 0.2  # assumed: unrelated sentences score below it
_SHORTEST_PREFIX = 4


class SimilarUseCase(Record):
    """A use case that resembles a description."""

    id: str
    name: str
    platform: PlatformType
    description: str
    score: float = Field(description="From 0 to 1. It orders the results of one search, and no more.")
    reasons: tuple[str, ...]


def search(kind: type[E], text: str) -> list[E]:
    """The entries that match, best first: by name, then by keywords and relations, or else by spelling."""
    scores, key = _keyword_scores(kind, text), name_key(text)
    keys = {entry_id: list(map(name_key, names)) for entry_id, names in catalogue().names(kind).items()}
    for entry_id, own in keys.items():
        if key and any(key in name for name in own):
            scores[entry_id] = scores.get(entry_id, 0) + 1 + (key in own)
    found = sorted(scores, key=lambda entry_id: -scores[entry_id]) or nearest(key, keys)
    return [catalogue().get(kind, entry_id) for entry_id in found]


def find_similar_usecases(
    description: str, limit: int = 5, *, semantic: bool | None = None
) -> list[SimilarUseCase]:
    """The use cases most like a description, by keywords and relations, and by meaning too if `semantic`.

    None means by meaning if the embedding model is on this machine. Only True lets it be downloaded.
    """
    from embodied_ai_architect.knowledge.embeddings import load_embedder

    if limit < 1:
        raise InputError(f"The limit must be at least 1, not {limit}.")
    scores = _keyword_scores(UseCase, description)
    use_cases = catalogue().all(UseCase)
    cosines: dict[str, float] = {}
    if semantic is not False and (embedder := load_embedder(download=bool(semantic))):
        likeness = embedder.likeness(description, [_passage(use_case) for use_case in use_cases])
        cosines = {use_case.id: cosine for use_case, cosine in zip(use_cases, likeness, strict=True)}
        scores = {
            entry_id: _KEYWORD_SHARE * scores.get(entry_id, 0) + (1 - _KEYWORD_SHARE) * max(cosine, 0)
            for entry_id, cosine in cosines.items()
            if entry_id in scores or cosine >= _LEAST_COSINE
        }
    found = sorted((u for u in use_cases if u.id in scores), key=lambda use_case: -scores[use_case.id])
    return [
        SimilarUseCase(
            **use_case.model_dump(include={"id", "name", "platform", "description"}),
            score=round(scores[use_case.id], 3),
            reasons=_reasons(use_case, description, cosines.get(use_case.id)),
        )
        for use_case in found[:limit]
    ]


def _keyword_scores(kind: type[Entry], text: str) -> dict[str, float]:
    """BM25 from SQLite's full-text index, scaled to lie between 0 and 1."""
    if not text.strip() or len(text) > MAX_CHARACTERS:
        raise InputError(f"Give the words to search for, in at most {MAX_CHARACTERS} characters.")
    # Terms hold only letters and digits, so none can be read as the query language.
    query = " OR ".join(f'"{term}"' + "*" * (len(term) >= _SHORTEST_PREFIX) for term in set(terms(text)))
    if not query:
        return {}
    with closing(sqlite3.connect(":memory:")) as index:
        index.execute("CREATE VIRTUAL TABLE entries USING fts5(names, labels, about, links, id UNINDEXED)")
        index.executemany(
            "INSERT INTO entries VALUES (?, ?, ?, ?, ?)",
            ([*(" ".join(terms(part)) for part in _document(e)), e.id] for e in catalogue().all(kind)),
        )
        hits = index.execute(f"SELECT id, -bm25(entries, {_COLUMN_WEIGHTS}) FROM entries(?)", [query])
        return {entry_id: bm25 / (bm25 + _HALF_SCORE_BM25) for entry_id, bm25 in hits}


def _document(entry: Entry) -> tuple[str, str, str, str]:
    labels = entry.model_dump(include=set(_LABELS), exclude_none=True).values()
    links = {relation.object.rpartition("/")[2] for relation in relations_of(entry)}
    return (
        " , ".join([entry.id, entry.name, *entry.aliases]),
        " , ".join(label if isinstance(label, str) else " , ".join(label) for label in labels),
        entry.description,
        " , ".join(sorted(links)),
    )


def _passage(use_case: UseCase) -> str:
    return f"{use_case.name or use_case.id}. {use_case.description} {', '.join(use_case.keywords)}"


def _reasons(use_case: UseCase, description: str, cosine: float | None) -> tuple[str, ...]:
    said, known = set(terms(description)), set(terms(" ".join(_document(use_case)[:3])))
    shared = dict.fromkeys(word.strip(".,;:?!") for word in description.split() if known & set(terms(word)))
    return (
        *([f"words: {', '.join(shared)}"] if shared else []),
        *(f"{r.object_kind}: {r.object}" for r in relations_of(use_case) if said >= set(terms(r.object))),
        *([] if cosine is None else [f"meaning: {cosine:.2f}"]),
    )
