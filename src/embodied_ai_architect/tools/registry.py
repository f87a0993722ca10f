"""The tools that chat and MCP serve: every function that is marked as one in these modules."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from embodied_ai_architect.base.errors import InputError, UnknownName
from embodied_ai_architect.tools import analyses, facts, feasibility, goals, missions, runs
from embodied_ai_architect.tools.definition import Tool
from embodied_ai_architect.tools.prompts import Prompt


class Registry:
    """Tools by name. It is checked when it is made, so that a missing tool fails at start-up."""

    def __init__(self, tools: Iterable[Tool], prompts: Iterable[str] = ()) -> None:
        self._tools: dict[str, Tool] = {}
        for tool in tools:
            if self._tools.setdefault(tool.name, tool) is not tool:
                raise InputError(f"Two tools are called {tool.name}.")
        names = {
            name
            for tool in self
            for name in (tool.name, *tool.arguments.model_fields, *tool.result.model_fields)
        }
        for text in (*prompts, *(text for tool in self for text in _documentation(tool))):
            if missing := [name for name in re.findall(r"`(\w+)`", text) if name not in names]:
                raise InputError(
                    f"A prompt names `{missing[0]}`, which is no tool, argument or result field."
                )

    def __iter__(self) -> Iterator[Tool]:
        return iter(self._tools.values())

    def __getitem__(self, name: str) -> Tool:
        if name not in self._tools:
            raise UnknownName(
                "tool", name[:80], get_close_matches(name[:80], self._tools) or list(self._tools)
            )
        return self._tools[name]


def default_registry() -> Registry:
    """The built-in tools, checked against the prompts."""
    modules = (feasibility, analyses, facts, goals, runs, missions)
    found = (value for module in modules for value in vars(module).values() if isinstance(value, Tool))
    return Registry(found, Prompt)


def _documentation(tool: Tool) -> Iterator[str]:
    parts = {name: field.description for name, field in tool.arguments.model_fields.items()}
    for name, text in {"the tool": tool.description, **parts}.items():
        if not text:
            raise InputError(f"{tool.name}: {name} has no description.")
        yield text
