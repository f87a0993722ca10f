"""`python -m embodied_ai_architect` is the `branes` command."""

from embodied_ai_architect.cli.main import main

main()
