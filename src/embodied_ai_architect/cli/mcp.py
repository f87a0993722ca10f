"""`branes mcp`."""

from pathlib import Path
from typing import Annotated

import typer

from embodied_ai_architect.cli.options import new_app

app = new_app()


@app.command()
def mcp(
    policy: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A governance policy for every run, as YAML.")
    ] = None,
) -> None:
    """Serve the tools to an MCP client over stdio."""
    from embodied_ai_architect.design.governance import GovernancePolicy
    from embodied_ai_architect.mcp.server import serve
    from embodied_ai_architect.tools.registry import default_registry
    from embodied_ai_architect.tools.session import Session

    serve(default_registry(), Session.under(GovernancePolicy.read(policy) if policy else None))
