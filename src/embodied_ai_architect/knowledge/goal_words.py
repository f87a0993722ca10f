"""The word lists by which goals are read: groups of phrases, each phrase under a tag."""

from configparser import ConfigParser
from functools import cache

from embodied_ai_architect.knowledge.store import PACKAGE_DATA


@cache
def goal_words() -> dict[str, dict[str, str]]:
    """By group and tag, phrases between commas. `grammar.ini` describes how a phrase is written."""
    parser = ConfigParser(delimiters=("=",), comment_prefixes=(";",), interpolation=None)
    parser.read(sorted((PACKAGE_DATA / "vocabulary" / "goals").glob("*.ini")), encoding="utf-8")
    return {group: dict(parser.items(group, raw=True)) for group in parser.sections()}
