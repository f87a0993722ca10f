"""A spec in the making: what is known so far and from where, and what is still in doubt."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Self, cast

from embodied_ai_architect.base.validation import parse_record
from embodied_ai_architect.qualification.fields import PLATFORM, TASKS, TEMPLATE, task_path
from embodied_ai_architect.specs.kinds import Provenance
from embodied_ai_architect.specs.system import SystemSpec


class Doubt(NamedTuple):
    """Something in the goal that only the user can settle. The answer fills `path`."""

    path: str
    text: str
    options: tuple[str, ...] = ()
    blocks: bool = True


class Stray(NamedTuple):
    """A number whose role is unclear, and the fields that it could fill."""

    text: str
    clause: str
    paths: tuple[str, ...]


@dataclass
class Draft:
    """Values are kept by dotted path: the tasks as a tuple of kinds, and their fields under `task_path`."""

    values: dict[str, object] = field(default_factory=dict)
    provenance: dict[str, Provenance] = field(default_factory=dict)
    ruled_out: list[str] = field(default_factory=list)  # tasks and modalities
    doubts: dict[str, Doubt] = field(default_factory=dict)
    strays: list[Stray] = field(default_factory=list)
    unused_numbers: list[str] = field(default_factory=list)
    to_verify: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    total_power_w: float | None = None

    @classmethod
    def of(cls, spec: SystemSpec) -> Self:
        """A spec's values, to be completed."""
        draft = cls(to_verify=list(spec.to_verify))
        known = {PLATFORM: spec.platform_type, TEMPLATE: spec.template} | spec.values()
        known[TASKS] = tuple(task.kind for task in spec.perception.tasks) or None
        for path, value in known.items():
            if value is not None:
                draft.set(path, value, spec.provenance.get(path, "stated"))
        for position, task in enumerate(spec.perception.tasks):
            for name, value in task:
                if value is not None and name != "kind":
                    source = spec.provenance.get(f"{TASKS}.{position}.{name}", "stated")
                    draft.set(task_path(task.kind, name), value, source)
        return draft

    def set(self, path: str, value: object, source: Provenance = "stated") -> None:
        """Record a value, which settles any doubt about it."""
        self.values[path], self.provenance[path] = value, source
        self.doubts.pop(path, None)

    def fill(self, path: str, value: object, source: Provenance) -> None:
        """Record a value unless there is one already, or the user must still settle it."""
        if path not in self.values and path not in self.doubts:
            self.set(path, value, source)

    def add(self, path: str, names: Iterable[str], source: Provenance = "stated") -> None:
        """Extend a list."""
        if joined := tuple(dict.fromkeys((*self.names(path), *names))):
            self.set(path, joined, self.provenance.get(path, source))

    def doubt(self, doubt: Doubt) -> None:
        """Leave a field empty until the user answers."""
        self.forget(doubt.path)
        self.doubts[doubt.path] = doubt

    def forget(self, path: str) -> None:
        """Make a field unknown again."""
        self.values.pop(path, None)
        self.provenance.pop(path, None)

    def names(self, path: str) -> tuple[str, ...]:
        """The list at a path."""
        return cast(tuple[str, ...], self.values.get(path, ()))

    def number(self, path: str) -> float | None:
        """The number at a path."""
        return cast(float | None, self.values.get(path))

    def text(self, path: str) -> str | None:
        """The text at a path."""
        return cast(str | None, self.values.get(path))

    def is_users(self, path: str) -> bool:
        """Whether the user gave this value."""
        return self.provenance.get(path) in ("stated", "answered")

    def spec(self, goal: str) -> SystemSpec:
        """What is known, validated."""
        kinds = self.names(TASKS)
        tasks: list[dict[str, object]] = [{"kind": kind} for kind in kinds]
        values: dict[str, object] = {"goal": goal, "to_verify": tuple(dict.fromkeys(self.to_verify))}
        provenance: dict[str, Provenance] = {}
        for path, value in self.values.items():
            if path.startswith(f"{TASKS}."):
                kind, name = path.split(".")[2:]
                if kind in kinds:
                    tasks[kinds.index(kind)][name] = value
                    provenance[f"{TASKS}.{kinds.index(kind)}.{name}"] = self.provenance[path]
            elif value != ():
                values[path], provenance[path] = tasks if path == TASKS else value, self.provenance[path]
        return parse_record(SystemSpec, SystemSpec.nest(values) | {"provenance": provenance}, "The answers")
