"""`branes experience`."""

from typing import Annotated

import typer

from embodied_ai_architect.cli import terminal
from embodied_ai_architect.cli.options import Json, NoInput, new_app
from embodied_ai_architect.cli.results import show_points
from embodied_ai_architect.design.experience import ExperienceCache

_LISTED = 20

EpisodeId = Annotated[str, typer.Argument(help="The id of the run that it came from.")]

app = new_app("Show what earlier runs taught.")


@app.command("list")
def list_(
    use_case: Annotated[
        str | None, typer.Option(metavar="ID", help="Only this use case, best first.")
    ] = None,
    limit: Annotated[
        int | None,
        typer.Option(min=1, max=10**9, metavar="N", help=f"By default {_LISTED}; with --json, all."),
    ] = None,
    as_json: Json = False,
    _no_input: NoInput = False,
) -> None:
    """List the episodes, newest first."""
    cache, limit = ExperienceCache(), limit or (None if as_json else _LISTED)
    episodes = cache.search_similar(use_case, limit) if use_case else cache.list_episodes(limit)
    if as_json:
        terminal.emit_json(episodes)
    elif episodes:
        rows = [(each.episode_id, each.verdict, each.hardware_selected, each.goal) for each in episodes]
        terminal.table(("episode", "", "hardware", "goal"), rows, clip=True)
    else:
        terminal.say("No episodes. Each finished `branes design run` leaves one.")


@app.command()
def show(episode_id: EpisodeId, as_json: Json = False, _no_input: NoInput = False) -> None:
    """Show one episode and its lessons."""
    episode = ExperienceCache().load(episode_id.strip())
    if as_json:
        terminal.emit_json(episode)
        return
    terminal.say(
        f"{episode.verdict}: {episode.design.label if episode.design else episode.hardware_selected}",
        bold=True,
    )
    terminal.say(f"{episode.goal}\nUse case: {episode.use_case}. Iterations: {episode.iterations_used}.\n")
    rows = [
        (episode.constraint_verdicts.get(name, ""), name.replace("_", " "), metric.figure, metric.limit)
        for name, metric in episode.ppa_achieved.items()
    ]
    terminal.table(("", "", "as estimated then", "limit"), rows)
    show_points("Decisions", episode.key_decisions)
    show_points("Lessons", episode.lessons_learned)


@app.command()
def forget(episode_id: EpisodeId, as_json: Json = False, _no_input: NoInput = False) -> None:
    """Remove one episode. Its run stays."""
    ExperienceCache().forget(episode_id.strip())
    if as_json:
        terminal.emit_json({"forgotten": episode_id})
    else:
        terminal.say(f"Episode {episode_id} is forgotten.")
