"""The role of a number, from its unit and the words beside it."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple, Self

from embodied_ai_architect.analysis.question.wording import ARTICLES, NAME, Wording, words
from embodied_ai_architect.specs.quantities import Quantity

_LIMIT = words(
    "under below within less max maximum most budget limit cap sub < > \u2264 \u2265 least min minimum over "
    "above need needs needed want must require required requirement target deadline fit fits exceed envelope "
    "spare available hit reach"
)
_OBSERVED = words(
    "getting got gets measured seeing saw currently gave gives claims claim claimed says advertised quoted "
    "took drew did stuck"
)
_HEDGES = words("about around roughly approx only just like at of is than to it me us")
_CAMERAS = words(
    "camera cameras cam cams webcam webcams stream streams feed feeds channel channels video videos"
)
_CAMERA_KINDS = words(
    "x p k of rtsp ip usb csi mipi gmsl poe rgb hd fhd uhd fps mp live security cctv concurrent simultaneous "
    "parallel separate global shutter h thermal stereo surveillance fisheye input"
)
_INPUT = words("input inputs imgsz size network model crop crops resized resize downscaled letterboxed tiles")
_ROBOTS = words("drone quad quadcopter uav robot rover vehicle airframe quadruped amr boat takeoff auw")
_OTHER_WATTS = words("motor motors supply psu adapter charger panel solar brick")
_OTHER_RATES = words("control controller imu attitude balance servo lidar cpu gpu clock overclocked")
_ACCURACY = words("map accuracy accurate top miou ap")
_STORAGE = words("sd microsd card ssd nvme emmc storage disk flash file weights")
_VIDEO_SIDES = {(480, 640), (720, 1280), (1080, 1920), (1440, 2560), (2160, 3840)}
_INPUT_SIDES_PX = range(64, 4097)
_MOST_CAMERAS = 64
_FASTEST_CAMERA_FPS = 120
_LONGEST_LATENCY_MS = 60_000
_HEAVIEST_COMPUTE_KG = 5
_HOTTEST_AMBIENT_C = 70
_LABELS = {"fps": "min_fps", "framerate": "min_fps", "cameras": "cameras", "streams": "cameras"}
_PLAIN_ROLES = {
    "USD": "max_cost_usd",
    "foreign": "to_verify",
    "m/s": "speed_mps",
    "m/s2": "acceleration_mps2",
    "Wh": "battery_wh",
}


class Place(NamedTuple):
    """The words of the clause on each side of a number, the nearest first."""

    lead: list[str]
    trail: list[str]

    @classmethod
    def of(cls, quantity: Quantity, wording: Wording) -> Self:
        """The place of a quantity."""
        return cls(wording.before(quantity.start, 5), wording.after(quantity.end, 7))

    @property
    def near(self) -> list[str]:
        """The closest words that say something, up to the next number or name on each side."""
        lead, trail = (
            [
                w
                for w in takewhile(lambda w: w != NAME and not w[0].isdigit(), side)
                if w not in _HEDGES | ARTICLES
            ]
            for side in self
        )
        return lead[:2] + (trail[:2] if self.trail[:1] not in (["and"], ["with"], ["on"], ["for"]) else [])

    @property
    def counts_cameras(self) -> bool:
        """Whether cameras follow, after any words that describe them: `4 1080p RTSP streams`."""
        nouns = [word for word in self.trail if word not in _CAMERA_KINDS and not word[0].isdigit()]
        return bool(_CAMERAS.intersection(nouns[:1]))

    @property
    def is_limit(self) -> bool:
        """Whether a word such as `under` or `budget` is near."""
        return self.has(_LIMIT)

    def has(self, cues: frozenset[str]) -> bool:
        """Whether a cue is near."""
        return not cues.isdisjoint(self.near)


def role_of(quantity: Quantity, wording: Wording, background: Sequence[int]) -> str:
    """A field of the constraints or of a task, `input_size`, `to_verify`, `unused`, or `word` for no number.

    `background` are the places of names that the question only looks back on, as their figures do.
    """
    place = Place.of(quantity, wording)
    if wording.text[: quantity.start].lower().endswith(("m.", "h.")) and not quantity.unit:
        return "word"  # M.2, H.264
    if not quantity.unit:
        return _bare_role(quantity, place)
    start, end = wording.clause(quantity.start, quantity.end)
    is_elsewhere = any(start <= position < end for position in background)
    is_result = quantity.unit in ("fps", "Hz", "ms", "W") and (_is_observed(place) or is_elsewhere)
    if wording.is_denied(quantity.start) or (is_result and not place.is_limit):
        return "unused"
    return _role(quantity, place) or ("to_verify" if place.is_limit else "unused")


def _is_observed(place: Place) -> bool:
    """`I only get 12 fps` is a report, and `can I get 30 fps` a wish."""
    lead = [word for word in place.lead if word not in _HEDGES]
    is_report = lead[:2] in (["get", "i"], ["get", "we"], ["see", "i"], ["see", "we"])
    is_report = is_report and not {"can", "could", "will", "would", "do", "should", "if"}.intersection(lead)
    return is_report or bool(_OBSERVED.intersection(lead[:1])) or place.trail[:1] in (["now"], ["today"])


def _role(quantity: Quantity, place: Place) -> str | None:
    value = quantity.value
    match quantity.unit:
        case "W":
            return _watts_role(place)
        case "ms":
            return "max_latency_ms" if value < _LONGEST_LATENCY_MS else "to_verify"
        case "Hz" if place.has(_OTHER_RATES) or value >= 1e6:
            return "to_verify" if "control" in place.near else None
        case "fps" | "Hz":
            return "camera_fps" if place.has(_CAMERAS) and not place.is_limit else "min_fps"
        case "MB":
            return None if place.has(_STORAGE) else "max_memory_mb"
        case "%":
            return "min_accuracy" if _is_accuracy(place) else "to_verify"
        case "px":
            return "input_size" if value >= _INPUT_SIDES_PX.start else "min_pixels_on_target"
        case "resolution":
            return _resolution_role(quantity, place)
        case _:
            return _PLAIN_ROLES.get(quantity.unit) or _physical_role(quantity, place)


def _physical_role(quantity: Quantity, place: Place) -> str | None:
    value = quantity.value
    match quantity.unit:
        case "kg":
            is_robot = _ROBOTS.intersection(place.trail[:2]) or (place.has(_ROBOTS) and not place.is_limit)
            return "vehicle_mass_kg" if is_robot or value > _HEAVIEST_COMPUTE_KG else "max_mass_g"
        case "C":
            return "ambient_c" if value <= _HOTTEST_AMBIENT_C else "to_verify"
        case "deg" if place.has(words("fov hfov lens")):
            return "hfov_deg" if value < 180 else None
        case "deg" if place.has(words("ambient heat outside enclosure weather")):
            return "ambient_c" if value <= _HOTTEST_AMBIENT_C else "to_verify"
        case "m":
            is_range = {"at", "from", "to", "within"}.intersection(place.lead[:1])
            return "range_m" if is_range or place.has(words("range away ahead")) else "min_object_size_m"
        case _:
            return None


def _watts_role(place: Place) -> str:
    if place.has(words("mode profile nvpmodel preset")) and not _LIMIT.intersection(place.lead[:1]):
        return "mode"
    return "to_verify" if place.has(_OTHER_WATTS) else "max_power_watts"


def _resolution_role(quantity: Quantity, place: Place) -> str:
    sides = tuple(sorted(quantity.sides or ()))
    if place.has(_INPUT) and not place.counts_cameras:
        return "input_size"
    is_camera = sides in _VIDEO_SIDES - {(480, 640)} or not {"x", "*", "\u00d7"}.intersection(
        quantity.text.lower()
    )
    is_camera = is_camera or (sides[0] != sides[1] and (place.has(_CAMERAS) or place.counts_cameras))
    return "camera_resolution" if is_camera else "input_size"


def _bare_role(quantity: Quantity, place: Place) -> str:
    value, is_whole = quantity.value, quantity.value.is_integer()
    if (
        is_whole
        and place.counts_cameras
        and (value not in _INPUT_SIDES_PX or value % 32 or value == _MOST_CAMERAS)
    ):
        return "cameras"
    if is_whole and value <= _MOST_CAMERAS and place.trail[1:2] in (["p"], ["k"]):
        return "cameras"  # the 4 of "4 1080p"
    is_rate = place.lead[:1] in (["@"], ["at"]) and (_CAMERAS | {"p", "k"}).intersection(place.lead[1:2])
    if (place.lead[:1] == ["p"] and "".join(place.lead[1:2]).isdigit()) or (
        is_rate and value <= _FASTEST_CAMERA_FPS
    ):
        return "camera_fps"  # 1080p30, 720p@60, cameras at 30
    if not quantity.text[0].isdigit() or place.trail[:1] == ["bit"] or place.lead[:1] == ["top"]:
        return "word"
    if place.has(_ACCURACY) and value <= 100:
        return "min_accuracy" if _is_accuracy(place) else "to_verify"
    if "batch" in place.near:
        return "unused"
    if (
        is_whole
        and value in _INPUT_SIDES_PX
        and (value % 32 == 0 or place.has(_INPUT | {"resolution", "res"}))
    ):
        return "input_size"
    role = next(
        (_LABELS[word] for word in place.near[:1] if word in _LABELS and word in place.lead and is_whole),
        None,
    )
    return role or ("to_verify" if _LIMIT.intersection(place.lead[:2]) else "unused")


def _is_accuracy(place: Place) -> bool:
    """A floor on the published metric, which a loss of accuracy is not."""
    said = place.lead + place.trail[:3]
    is_loss = {"loss", "lose", "losing", "drop", "within"}.intersection(said)
    return bool(_ACCURACY.intersection(said)) and not is_loss
