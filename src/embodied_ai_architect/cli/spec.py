"""`branes spec`: named specs, with their earlier versions."""

from pathlib import Path
from typing import Annotated

import typer

from embodied_ai_architect.base.errors import InputError, NeedsAnswer
from embodied_ai_architect.cli import terminal
from embodied_ai_architect.cli.options import Json, NoInput, can_prompt, new_app
from embodied_ai_architect.cli.qualify import AcceptDefaults, Answers, settle
from embodied_ai_architect.qualification.fields import spoken
from embodied_ai_architect.qualification.spec_checks import check_names, spec_for_template
from embodied_ai_architect.qualification.tangibility import assess_tangibility
from embodied_ai_architect.specs import store

app = new_app("Create, validate and compare stored specs.")

Name = Annotated[str, typer.Argument(help="The spec's name.")]
Reference = Annotated[str, typer.Argument(help="A name, NAME@VERSION, or a YAML file.")]


@app.command()
def create(
    name: Name,
    goal: Annotated[str, typer.Argument(help="What the robot is and must do, in English.")] = "",
    file: Annotated[Path | None, typer.Option("--file", "--from", help="Store this spec file.")] = None,
    template: Annotated[str | None, typer.Option(help="The kind of platform: see `spec templates`.")] = None,
    answers: Answers = None,
    accept_defaults: AcceptDefaults = False,
    no_input: NoInput = False,
    as_json: Json = False,
) -> None:
    """Store a spec from a goal, a template or a file. An existing name gets a new version."""
    store.check_name(name)
    if sum(map(bool, (goal, file, template))) > 1:
        raise InputError("Give only one of a goal, --file and --template.")
    source = check_names(store.load_spec(file), str(file)) if file else goal
    spec = settle(
        spec_for_template(template) if template else source,
        answers_file=answers,
        accept_defaults=accept_defaults,
        no_input=no_input,
        as_json=as_json,
    )
    version = store.save_spec(name, spec)
    path = store.locate(name)
    _tell(
        {"name": name, "version": version, "file": str(path)},
        f"Saved {name}, version {version}: {path}",
        as_json,
    )


@app.command("list")
def list_specs(as_json: Json = False) -> None:
    """The stored specs."""
    rows = [_summary(name) for name in store.spec_names()]
    if as_json or not rows:
        _tell(rows, "No spec is stored. `branes spec create NAME GOAL` stores one.", as_json)
    else:
        terminal.table(list(rows[0]), ([cell or "" for cell in row.values()] for row in rows))


@app.command()
def show(spec: Reference, as_json: Json = False) -> None:
    """A spec as YAML."""
    loaded = store.load_spec(spec)
    if as_json:
        terminal.emit_json(loaded)
    else:
        typer.echo(terminal.printable(store.spec_yaml(loaded)), nl=False)


@app.command()
def validate(spec: Reference, as_json: Json = False) -> None:
    """Exit 0 if a spec can be designed for, 2 if it is wrong, and 3 if it lacks something."""
    verdict = assess_tangibility(check_names(store.load_spec(spec), str(store.locate(spec))))
    lacks = [name for name, is_met in verdict if not is_met and name != "environment_characterized"]
    text = (
        f"It is not tangible. Not yet true: {', '.join(map(spoken, lacks))}." if lacks else "It is tangible."
    )
    _tell(
        {"valid": True, "tangible": verdict.is_tangible, **dict(verdict)}, f"{spec} is valid. {text}", as_json
    )
    if lacks:
        raise typer.Exit(NeedsAnswer.exit_status)


@app.command()
def diff(
    old: Reference,
    new: Annotated[
        str | None, typer.Argument(help="Left out, a name's last two versions are compared.")
    ] = None,
    as_json: Json = False,
) -> None:
    """The fields in which two specs differ."""
    if new is None:
        store.locate(old)
        known = store.versions(old) if old in store.spec_names() else []
        if len(known) < 2:
            raise InputError(f"{old} has no earlier version. Name a second spec to compare it with.")
        old, new = f"{old}@{known[-2]}", f"{old}@{known[-1]}"
    changes = store.diff_specs(store.load_spec(old), store.load_spec(new))
    lines = (
        " -> ".join("(none)" if value is None else str(value) for value in pair) for pair in changes.values()
    )
    text = "\n".join(f"{path}: {line}" for path, line in zip(changes, lines, strict=True))
    document = {path: {"old": before, "new": after} for path, (before, after) in changes.items()}
    _tell(document, text or "They are the same.", as_json)


@app.command()
def delete(
    name: Name,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask on a terminal.")] = False,
    no_input: NoInput = False,
    as_json: Json = False,
) -> None:
    """Remove a spec with all its versions."""
    count = len(store.versions(name))
    asks = count and can_prompt(no_input or yes or as_json)
    if asks and not typer.confirm(f"Delete {name} and its {count} version(s)?"):
        raise typer.Exit(NeedsAnswer.exit_status)
    store.delete_spec(name)
    _tell({"deleted": name, "versions": count}, f"Deleted {name}.", as_json)


@app.command()
def templates(as_json: Json = False) -> None:
    """The kinds of platform."""
    from embodied_ai_architect.knowledge.store import catalogue
    from embodied_ai_architect.knowledge.template import Template, load_template

    loaded = [load_template(name) for name in catalogue().ids(Template)]
    if as_json:
        terminal.emit_json(loaded)
    else:
        rows = sorted((str(t.platform_type), t.id, t.description) for t in loaded)
        terminal.table(("platform", "template", "description"), rows)


def _summary(name: str) -> dict[str, object]:
    """One damaged file must not hide the others."""
    try:
        spec = store.load_spec(name)
        platform, goal = spec.platform_type, spec.goal
    except InputError as error:
        platform, goal = None, f"Unreadable: {error}"
    return {"name": name, "version": store.versions(name)[-1], "platform": platform, "goal": goal}


def _tell(document: object, text: str, as_json: bool) -> None:
    if as_json:
        terminal.emit_json(document)
    else:
        terminal.say(text)
