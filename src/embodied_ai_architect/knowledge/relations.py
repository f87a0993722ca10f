"""Typed relations between the catalogue's entries, as a SQLite table that follows the YAML files."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from typing import Literal, NamedTuple

from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.entry import Entry
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.knowledge.recipe import Recipe
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.usecase import UseCase

NodeKind = Literal[
    "device", "unit", "runtime", "precision", "model", "algorithm", "task", "use case", "platform", "sensor"
]


class Relation(NamedTuple):
    """`device hailo-8` `hosted by` `device raspberry-pi-5`. A unit is named `device/kind`, and so on down."""

    subject_kind: NodeKind
    subject: str
    verb: str
    object_kind: NodeKind
    object: str


def relations_of(entry: Entry) -> Iterator[Relation]:
    """The relations that one entry states."""
    match entry:
        case Device():
            yield from (Relation("device", entry.id, "hosted by", "device", host) for host in entry.hosts)
            for kind, unit in entry.units.items():
                yield Relation("device", entry.id, "has", "unit", name := f"{entry.id}/{kind}")
                for runtime, precisions in unit.runtimes.items():
                    yield Relation("unit", name, "runs", "runtime", way := f"{name}/{runtime}")
                    yield from (Relation("runtime", way, "computes in", "precision", p) for p in precisions)
        case Model() if entry.task:
            for recipe in catalogue().all(Recipe):
                references = (catalogue().get(Model, stage.model) for stage in recipe.stages if stage.model)
                if any(reference.task == entry.task for reference in references):
                    yield Relation("model", entry.id, "can do", "task", recipe.id)
        case Recipe():
            for stage in entry.stages:
                if stage.algorithm:
                    yield Relation("task", entry.id, "runs", "algorithm", stage.algorithm)
        case UseCase():
            yield Relation("use case", entry.id, "is on", "platform", entry.platform)
            yield from (Relation("use case", entry.id, "needs", "task", task.kind) for task in entry.tasks)
            yield from (Relation("use case", entry.id, "carries", "sensor", name) for name in entry.sensors)


def related(kind: NodeKind, name: str) -> list[Relation]:
    """Every relation in which a thing takes part, on either side."""
    query = """
        SELECT * FROM relations
        WHERE (subject_kind, subject) = (:kind, :name) OR (object_kind, object) = (:kind, :name)
    """
    with closing(_graph(Device, Model, Recipe, UseCase)) as graph:
        return list(map(Relation._make, graph.execute(query, {"kind": kind, "name": name})))


def devices_with(
    unit: str | None = None, runtime: str | None = None, precision: str | None = None
) -> list[str]:
    """The devices on which one and the same unit has all that is given."""
    query = """
        SELECT DISTINCT has.subject
        FROM relations AS has
        LEFT JOIN relations AS runs ON (runs.subject_kind, runs.subject) = ('unit', has.object)
        LEFT JOIN relations AS uses ON (uses.subject_kind, uses.subject) = ('runtime', runs.object)
        WHERE has.object_kind = 'unit'
          AND (:unit IS NULL OR has.object = has.subject || '/' || lower(:unit))
          AND (:runtime IS NULL OR runs.object = runs.subject || '/' || lower(:runtime))
          AND (:precision IS NULL OR uses.object = lower(:precision))
        ORDER BY 1
    """
    with closing(_graph(Device)) as graph:
        return [
            row[0] for row in graph.execute(query, {"unit": unit, "runtime": runtime, "precision": precision})
        ]


def _graph(*kinds: type[Entry]) -> sqlite3.Connection:
    """Made anew from the compiled entries, so that it cannot be stale: that takes a few milliseconds."""
    graph = sqlite3.connect(":memory:")
    graph.execute(f"CREATE TABLE relations ({', '.join(Relation._fields)})")
    graph.execute("CREATE INDEX by_subject ON relations (subject_kind, subject)")
    stated = (
        relation for kind in kinds for entry in catalogue().all(kind) for relation in relations_of(entry)
    )
    graph.executemany("INSERT INTO relations VALUES (?, ?, ?, ?, ?)", dict.fromkeys(stated))
    return graph
