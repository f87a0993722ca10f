"""The manual's examples run: each page's blocks in order, in an empty folder."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from embodied_ai_architect.cli.main import COMMANDS

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^branes (?:.*\\\n)*.*", re.MULTILINE)
SEARCH_PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"


def run_commands(block):
    for command in COMMAND.findall(block):
        expected = re.search(r"# exits (\d+)", command)
        done = subprocess.run(
            command,
            shell=True,
            capture_output=True,
            text=True,
            input="",
            env={**os.environ, "PATH": SEARCH_PATH},
        )
        assert done.returncode == (int(expected[1]) if expected else 0), (command, done.stdout, done.stderr)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run_and_links_lead_somewhere(page, home, tmp_path, monkeypatch):
    text, names = page.read_text(encoding="utf-8"), {}
    for target in re.findall(r"\]\((?!http|#)([^)#]+)", BLOCK.sub("", text)):
        assert (page.parent / target).exists(), target
    monkeypatch.chdir(tmp_path)
    for language, title, block in BLOCK.findall(text):
        if title:
            Path(os.path.expandvars(title)).parent.mkdir(parents=True, exist_ok=True)
            Path(os.path.expandvars(title)).write_text(block, encoding="utf-8")
        elif language == "sh":
            run_commands(block)
        elif language == "python":
            exec(compile(block, page.name, "exec"), names)


def test_the_commands_page_names_every_command():
    text = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    assert [name for name in COMMANDS if f"| `{name}" not in text] == []


def test_the_readme_links_every_page():
    text = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in ROOT.glob("docs/*.md") if f"docs/{page.name}" not in text] == []


def test_the_python_page_names_every_public_name():
    import embodied_ai_architect as package

    text = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    assert [name for name in package.__all__ if not re.search(rf"\b{name}\b", text)] == []
    assert all(getattr(package, name) for name in package.__all__)
