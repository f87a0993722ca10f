"""A design as the parts that it is built from, how they are joined, and the software on each."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from embodied_ai_architect.analysis.assessment import Assessment, StageLoad, assess
from embodied_ai_architect.analysis.candidates import target_of
from embodied_ai_architect.analysis.design import Design
from embodied_ai_architect.analysis.result import number
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.estimation import cooling
from embodied_ai_architect.estimation.soc.design import SocDesign
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.sensor import Sensor
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.kinds import UnitKind

PartKind = Literal["sensor", "compute", "memory", "cooling", "consumer"]

# The usual choices; all assumed.
_SENSOR_INTERFACES = {
    "camera": "MIPI CSI-2",
    "lidar_2d": "UART",
    "lidar_3d": "Ethernet",
    "imu": "SPI",
    "tof": "I2C",
}
_CONSUMER_INTERFACES = {
    "drone": "UART",
    "edge_camera": "network",
    "manipulator": "Ethernet",
    "marine": "Ethernet",
}
_MEMORY = "memory"


class Part(Record):
    """One block of the system."""

    name: str
    kind: PartKind
    detail: str = ""
    count: int = 1
    stages: tuple[str, ...] = Field((), description="The software that runs on it.")


class Link(Record):
    """A connection between two parts, by their names."""

    source: str
    target: str
    interface: str


class Architecture(Record):
    """The system round a design."""

    summary: str
    parts: tuple[Part, ...]
    links: tuple[Link, ...]
    sensors_w: float = Field(
        description="Of the catalogue sensors with a figure; outside the compute budget."
    )
    sensors_usd: float


def compose(
    design: Design, constraints: DesignConstraints, assessment: Assessment | None = None
) -> Architecture:
    """The parts of a design. Pass its assessment if there is one already."""
    assessment = assessment or assess(design, constraints)
    sensors = [catalogue().get(Sensor, sensor) for sensor in constraints.sensors]
    inputs = list(_sensors(sensors, assessment))
    blocks, memory = (
        _chip_blocks(design.soc, assessment.stages)
        if design.soc
        else _board_blocks(design, assessment.stages)
    )
    consumers = [Part(name=name.replace("_", " "), kind="consumer") for name in constraints.consumers]
    cpu = blocks[0][0].name
    links = [Link(source=part.name, target=cpu, interface=interface) for part, interface in inputs]
    links += [Link(source=cpu, target=part.name, interface=interface) for part, interface in blocks[1:]]
    links.append(Link(source=cpu, target=memory.name, interface="DRAM bus"))
    out = _CONSUMER_INTERFACES.get(constraints.platform or "", "CAN or Ethernet")
    links += [Link(source=cpu, target=part.name, interface=out) for part in consumers]
    parts = (*(part for part, _ in inputs + blocks), memory, *_cooler(assessment, constraints), *consumers)
    return Architecture(
        summary=", ".join(f"{part.count} x {part.name}" if part.count > 1 else part.name for part in parts),
        parts=parts,
        links=tuple(links),
        sensors_w=sum(sensor.power_w or 0 for sensor in sensors),
        sensors_usd=sum(sensor.price_usd or 0 for sensor in sensors),
    )


def _sensors(sensors: list[Sensor], assessment: Assessment) -> Iterator[tuple[Part, str]]:
    """The cameras that the networks need, then the other named sensors, each with its interface."""
    lenses = sorted({stage.hfov_deg for stage in assessment.stages if stage.hfov_deg})
    lens = f", {' and '.join(f'{deg:g}' for deg in lenses)} degree lens" if lenses else ""
    stereo = max((s.streams for s in assessment.stages if s.runs in ("stereo", "visual_odometry")), default=0)
    if stereo and not any(sensor.kind == "depth" for sensor in sensors):
        pair = Part(name="stereo pair", kind="sensor", detail="480x640 px", count=stereo)
        yield pair, _SENSOR_INTERFACES["camera"]
    imager = next((sensor for sensor in sensors if sensor.kind in ("camera", "thermal")), None)
    if imager or assessment.design.networks or not (stereo or sensors):
        yield (
            Part(
                name=imager.name or imager.id if imager else "camera",
                kind="sensor",
                detail=f"{assessment.camera_resolution} px{lens}",
                count=assessment.cameras,
            ),
            _SENSOR_INTERFACES.get(imager.kind if imager else "camera", "USB 3"),
        )
    for sensor in sensors:
        if sensor is not imager:
            part = Part(name=sensor.name or sensor.id, kind="sensor", detail=sensor.kind.replace("_", " "))
            yield part, _SENSOR_INTERFACES.get(sensor.kind, "USB 3")


def _on(unit: str, stages: tuple[StageLoad, ...]) -> tuple[str, ...]:
    own = [f"{stage.name}: {stage.runs}" for stage in stages if stage.unit == unit]
    around = ["pre- and post-processing"] if any(stage.network_ms for stage in stages) else []
    return ("capture", *around, *own) if unit == "cpu" else tuple(own)


def _board_blocks(design: Design, stages: tuple[StageLoad, ...]) -> tuple[list[tuple[Part, str]], Part]:
    """The CPU, then each other unit in use with its link to the CPU; and the memory."""
    target = target_of(design)
    computer = target.computer

    def block(device: Device, kind: UnitKind) -> Part:
        unit = device.units[kind]
        clock = target.mode.units.get(kind, unit) if device is target.device else unit
        runs_networks = device is target.device and kind == design.unit and design.networks
        return Part(
            name=f"{device.id} {kind.upper()}",
            kind="compute",
            detail=f"{unit.architecture}, {clock.cores} x {clock.clock_mhz:g} MHz"
            + (f", {design.runtime} {design.precision}" if runs_networks else ""),
            stages=_on(kind, stages),
        )

    blocks = [(block(computer, "cpu"), "")]
    for kind in ("gpu", "npu", "dla"):
        if _on(kind, stages):
            device = target.device if kind in target.device.units else computer
            link = f"host link, {device.host_link_gbs:g} GB/s" if device.hosts else "on chip"
            blocks.append((block(device, kind), link))
    detail = f"{computer.memory_gb:g} GB at {computer.memory_bandwidth_gbs:g} GB/s"
    return blocks, Part(name=_MEMORY, kind="memory", detail=detail)


def _chip_blocks(soc: SocDesign, stages: tuple[StageLoad, ...]) -> tuple[list[tuple[Part, str]], Part]:
    cpu = f"{soc.cpu_cores} x application core, {soc.node_nm:g} nm"
    kpu = f"{soc.macs:,} {soc.precision} MACs at {soc.clock_mhz:g} MHz, {soc.sram_kb:,.0f} KB SRAM"
    blocks = [
        Part(name="CPU cluster", kind="compute", detail=cpu, stages=_on("cpu", stages)),
        Part(name="KPU", kind="compute", detail=kpu, stages=_on("npu", stages)),
        Part(name="image processor", kind="compute", detail=f"{soc.isp_mpixels_s:g} Mpixel/s"),
    ]
    memory = Part(name=_MEMORY, kind="memory", detail=f"{soc.dram_mb:,.0f} MB LPDDR at {soc.dram_gbs:g} GB/s")
    return [(block, "on chip") for block in blocks], memory


def _cooler(assessment: Assessment, constraints: DesignConstraints) -> Iterator[Part]:
    watts = assessment.results["energy"].metric.high or 0
    grams, blown = cooling.cooler_for(
        watts, cooling.ambient_or_room_c(constraints.ambient_c), constraints.passive_cooling
    )
    if grams:
        name = "heat sink with fan" if blown else "heat sink"
        yield Part(name=name, kind="cooling", detail=f"about {number(grams)} g, for {number(watts)} W")
