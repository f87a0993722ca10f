"""Numbers with units in free text, converted to one unit per dimension."""

import re
from functools import cache
from typing import Literal, NamedTuple

# Each dimension is named after the unit that its values are given in.
Unit = Literal[
    "W", "ms", "Hz", "fps", "m", "m/s", "m/s2", "kg", "Wh", "V", "Ah", "A", "USD", "foreign", "%", "C", "MB",
    "mm2", "nm", "TOPS", "Mbps", "deg", "px", "MP", "resolution", "",
]  # fmt: skip

_FAHRENHEIT = 5 / 9
_SPELLINGS: dict[Unit, dict[str, float]] = {
    "W": {"w watt wat": 1, "mw milliwatt mwatt": 1e-3, "kw kilowatt": 1e3, "uw microwatt": 1e-6, "hp": 745.7},
    "ms": {
        "ms msec millisec millisecond milisecond milli": 1,
        "us usec microsecond": 1e-3,
        "s sec second": 1e3,
        "min minute": 6e4,
        "h hr hour": 3.6e6,
        "day": 8.64e7,
        "week": 6.048e8,
        "month": 2.63e9,
        "year yr": 3.156e10,
    },
    "Hz": {"hz hertz time/s update/s": 1, "khz kilohertz": 1e3, "mhz": 1e6, "ghz": 1e9},
    "fps": {
        "fps frame/s image/s img/s inference/s f/s": 1,
        "frame/min image/min": 1 / 60,
        "frame/h image/h": 1 / 3600,
    },
    "m": {
        "m meter metre mtr": 1,
        "cm centimeter centimetre": 0.01,
        "mm millimeter millimetre": 1e-3,
        "um micron": 1e-6,
        "km kilometer kilometre": 1e3,
        "ft foot feet": 0.3048,
        "inch inche": 0.0254,
        "yd yard": 0.9144,
        "mile": 1609.344,
    },
    "m/s": {
        "m/s mps meter/s metre/s": 1,
        "cm/s": 0.01,
        "mm/s": 1e-3,
        "m/min": 1 / 60,
        "km/h kph kmh kmph kilometer/h kilometre/h": 1 / 3.6,
        "mph mile/h": 0.44704,
        "knot kn kt": 1852 / 3600,
        "ft/s feet/s": 0.3048,
    },
    "m/s2": {"m/s2": 1},
    "kg": {
        "kg kilo kilogram": 1,
        "g gram gramme gr": 1e-3,
        "lb pound": 0.45359237,
        "oz ounce": 0.028349523,
        "t ton tonne": 1e3,
    },
    "Wh": {"wh whr watthour": 1, "kwh": 1e3, "mwh": 1e-3},
    "V": {"v volt vdc": 1},
    "Ah": {"ah": 1, "mah": 1e-3},
    "A": {"amp": 1, "ma": 1e-3},
    "USD": {"$ usd dollar buck": 1},
    "foreign": {"€ £ ¥ eur euro gbp chf quid": 1},
    "%": {"% percent pct": 1},
    "C": {"c °c degc celsiu": 1, "f °f degf fahrenheit": _FAHRENHEIT},
    "MB": {"mb mib megabyte": 1, "gb gib gigabyte gig": 1024, "kb kib": 1 / 1024},
    "mm2": {"mm2 sqmm": 1, "cm2": 100, "m2 sqm": 1e6, "sqft": 92903.04, "ha hectare": 1e10, "acre": 4.047e9},
    "nm": {"nm nanometer nanometre": 1},
    "TOPS": {"tops tflops": 1, "gops gflops": 1e-3},
    "Mbps": {"mbps mbit/s mbit": 1, "kbps kbit/s": 1e-3, "gbps gbit/s": 1e3},
    "deg": {"° deg degree": 1},
    "px": {"px pixel": 1},
    "MP": {"mp megapixel mpx": 1},
}
_UNITS = {
    name: (unit, scale)
    for unit, by in _SPELLINGS.items()
    for names, scale in by.items()
    for name in names.split()
}
_ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"  # noqa: E501
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBER_WORDS = {word: float(n) for n, word in enumerate(_ONES.split())}
_NUMBER_WORDS |= {word: 20.0 + 10 * n for n, word in enumerate(_TENS.split())}
_NUMBER_WORDS |= {"tenth": 0.1, "quarter": 0.25, "half": 0.5, "dozen": 12}
_MULTIPLES = {"k": 1e3, "hundred": 100, "thousand": 1e3, "million": 1e6}
_PER = {
    "s": "s",
    "sec": "s",
    "second": "s",
    "h": "h",
    "hr": "h",
    "hour": "h",
    "min": "min",
    "minute": "min",
    "s2": "s2",
}
_RESOLUTIONS = {
    "qvga": (240, 320), "vga": (480, 640), "480p": (480, 640), "720p": (720, 1280), "1080p": (1080, 1920),
    "fhd": (1080, 1920), "fullhd": (1080, 1920), "1440p": (1440, 2560), "2160p": (2160, 3840),
    "4k": (2160, 3840), "uhd": (2160, 3840), "8k": (4320, 7680),
}  # fmt: skip
_COUNTED = ("unit", "pcs", "piece", "device", "robot", "usd", "dollar", "volume", "/", "per", "a ")
_NUMERAL = r"(?:\d{1,3}(?:[,'\u00a0\u202f]\d{3}(?!\d)){1,4}(?:\.\d{1,9})?|\d{1,15}(?:[.,]\d{1,9})?|\.\d{1,9})(?:e-?\d{1,2})?"  # noqa: E501


class Quantity(NamedTuple):
    """A number as it stands in a text, with its value in the dimension's unit ("" for a bare number)."""

    value: float
    unit: Unit
    start: int
    end: int
    text: str
    low: float | None = None  # of a range such as 5-10 W, whose `value` is the upper end
    times: int = 1  # the 2 of 2 x 400 W
    sides: tuple[int, int] | None = None  # a resolution as written; height first for a name such as 1080p
    scale: float = 1  # from the unit as written to the dimension's


def find_quantities(text: str) -> list[Quantity]:
    """Every number in the text, in order. Digits inside a name, such as `yolov8` or `3d`, are not numbers."""
    lowered = fold(text)
    found: list[Quantity] = []
    for start in _pattern("start").finditer(lowered):
        if found and start.start() < found[-1].end:
            continue
        quantity = _resolution(text, lowered, start.start()) or _measure(text, lowered, start.start())
        if quantity:
            found.append(quantity)
    return found


def fold(text: str) -> str:
    """Lower case with plain signs, and of the same length, so that positions hold in the original."""
    return text.translate(_PLAIN).lower()


_PLAIN = str.maketrans("\u0130\u00d7\u00b5\u03bc\u00b2\u2212\u2013\u2011\u2019\u00ba", "ixuu2---'°")


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(
        {
            "start": r"[$€£]|(?<![\w.])(?<!\w-)-(?=\d)|(?<![\w.])\.?\w|(?<=[a-z]\.)\d|(?<=\dp)\d",
            "resolution": r"(\d{3,5}) ?[x*] ?(\d{3,5})(?: ?px| ?pixels)?"
            r"|full.?hd|\d{3,4}p|[a-z]{3,4}\b|[48]k\b",
            "prefix": r"(?:([$€£]|usd|eur) ?)?(?:(\d{1,2}) ?[x*] ?(?=\d))?(-(?=\d))?",
            "numeral": rf"({_NUMERAL})(?:/(\d{{1,3}}(?= ?s\b)|(?:(?<=\b1/)[2348]|(?<=\b3/)4)(?= ?[a-z])))?",
            "word": r"[ -]?([a-z]{1,12})\b",
            "range": r" ?(?:-|to|\.\.) ?[$+]?(?=\d)",
            "unit": r"\+?[ \u00a0\u202f-]{0,2}([$€£%]|° ?[cf]\b|°|deg(?:rees?)? c(?:elsius)?\b"
            r"|watt.hours?|[a-z]{1,13}(?:\^?2)?(?!\w))"
            r"(?:(?: ?/ ?| per | an? )([a-z]{1,6}(?:\^?2)?)\b)?",
        }[name]
    )


def _resolution(text: str, lowered: str, start: int) -> Quantity | None:
    match = _pattern("resolution").match(lowered, start)
    if not match:
        return None
    sides = (int(match[1]), int(match[2])) if match[1] else _RESOLUTIONS.get(re.sub(r"\W", "", match[0]))
    following = lowered[match.end() : match.end() + 8].lstrip()
    if not sides or (match[0].endswith("k") and following.startswith(_COUNTED)):
        return None
    if match[1] and _unit(text, lowered, match.end())[0] == "m":
        return None
    return Quantity(
        sides[0] * sides[1], "resolution", start, match.end(), text[start : match.end()], sides=sides
    )


def _measure(text: str, lowered: str, start: int) -> Quantity | None:
    prefix = _pattern("prefix").match(lowered, start)
    number = prefix and _number(lowered, prefix.end())
    if not prefix or not number:
        return None
    value, end = number
    value, low = -value if prefix[3] else value, None
    dash = _pattern("range").match(lowered, end)
    if (upper := dash and _number(lowered, dash.end())) and upper[0] > value:
        low, (value, end) = value, upper
    unit, scale, unit_end = _unit(text, lowered, end)
    if prefix[1]:
        in_millions = lowered[end:unit_end] == "m"
        unit_end = unit_end if in_millions or unit in ("USD", "foreign") else end
        unit, scale = _UNITS[prefix[1]][0], 1e6 if in_millions else 1
    if not unit and lowered[end : end + 1].isalnum() and lowered[end] != "x":
        return None
    if scale == _FAHRENHEIT:
        value, low = value - 32, low and low - 32
    return Quantity(
        _tidy(value * scale),
        unit,
        start,
        unit_end,
        text[start:unit_end],
        None if low is None else _tidy(low * scale),
        int(prefix[2] or 1),
        scale=scale,
    )


def _number(lowered: str, start: int) -> tuple[float, int] | None:
    """The value of the numeral or number words at a position, and where they end."""
    if numeral := _pattern("numeral").match(lowered, start):
        digits, end = numeral[1], numeral.end()
        # A comma before exactly three digits groups thousands; any other is a decimal comma.
        is_decimal = re.fullmatch(r"0,\d+|\d+,(?!\d{3}\b)\d+(e.*)?|\d{4,},\d+(e.*)?", digits)
        plain = digits.replace(",", ".") if is_decimal else re.sub(r"[,'\s]", "", digits)
        value = float(plain) / (int(numeral[2] or 1) or 1)
    elif (word := _pattern("word").match(lowered, start)) and word[1] in _NUMBER_WORDS:
        value, end = _NUMBER_WORDS[word[1]], word.end()
    else:
        return None
    for _ in range(4):
        word = _pattern("word").match(lowered, end)
        if word and word[1] in _MULTIPLES:
            value, end = value * _MULTIPLES[word[1]], word.end()
        elif word and not numeral and value >= 20 and _NUMBER_WORDS.get(word[1], value) < value:
            value, end = value + _NUMBER_WORDS[word[1]], word.end()
        elif not numeral and (
            half := re.match(r" and a half" if value >= 1 else r"(?: of)?[ -]an?\b", lowered[end : end + 11])
        ):
            value, end = value + 0.5 * (value >= 1), end + half.end()
    return value, end


def _unit(text: str, lowered: str, start: int) -> tuple[Unit, float, int]:
    """The unit at a position, its scale and its end."""
    match = _pattern("unit").match(lowered, start)
    # "w/" is "with"; 5G is a network and 6S a battery.
    if not match or re.match(r" w/(?:o?\s|$)|[GS]\b", text[start : start + 5]):
        return "", 1, start
    name = re.sub(r"[ ^-]|(?<=deg)rees?|(?<= c)elsius", "", match[1])
    per = _PER.get((match[2] or "").replace("^", ""))
    for spelling in (name, name.removesuffix("s") if len(name) > 2 else name):
        if per and f"{spelling}/{per}" in _UNITS:
            return (*_UNITS[f"{spelling}/{per}"], match.end())
        if spelling in _UNITS:
            return (*_UNITS[spelling], match.end(1))
    return "", 1, start


def _tidy(value: float) -> float:
    """Without the binary residue of a conversion, so that 900 mW is 0.9 W."""
    return float(f"{value:.12g}")
