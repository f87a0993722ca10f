"""Where the catalogue's facts about a design come from."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from embodied_ai_architect.analysis.assessment import Assessment
from embodied_ai_architect.analysis.workload import plan_workload
from embodied_ai_architect.knowledge.algorithm import Algorithm
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.entry import ASSUMED, Entry
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.knowledge.networks import is_model_file
from embodied_ai_architect.knowledge.sensor import Sensor
from embodied_ai_architect.knowledge.silicon import load_silicon
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.specs.constraints import DesignConstraints


class Source(NamedTuple):
    """The fields of an entry that have one origin."""

    fields: str
    origin: str
    assumed: bool


def sources_of(assessment: Assessment, constraints: DesignConstraints) -> dict[str, list[Source]]:
    """For each catalogue entry that the design uses."""
    entries = _entries(assessment, constraints)
    return {f"{entry.noun} {entry.id}".removesuffix(" default"): _by_origin(entry) for entry in entries}


def _entries(assessment: Assessment, constraints: DesignConstraints) -> Iterator[Entry]:
    design, store = assessment.design, catalogue()
    if design.soc:
        silicon, node_nm = load_silicon(), design.soc.node_nm
        yield min(silicon.nodes, key=lambda node: abs(node.node_nm - node_nm))
        yield from (silicon.parts, silicon.fit)
    else:
        yield from (store.get(Device, name) for name in (design.hardware, design.host) if name)
    yield from (store.get(Model, net.model) for net in design.networks if not is_model_file(net.model))
    stages = plan_workload(constraints).stages
    yield from (store.get(Algorithm, stage.algorithm) for stage in stages if stage.algorithm)
    yield from (store.get(Sensor, sensor) for sensor in constraints.sensors)


def _by_origin(entry: Entry) -> list[Source]:
    named = [field for field in entry.sources if field != "default"]
    fields = defaultdict(list)
    for field in named:
        fields[entry.source_of(field)].append(field)
    if "default" in entry.sources or not named:
        fields[entry.source_of("")].append("the rest" if named else "all")
    return [Source(", ".join(names), origin, origin.startswith(ASSUMED)) for origin, names in fields.items()]
