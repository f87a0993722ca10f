"""One pass for a delivery drone: a custom SoC that runs full-size networks, and draws more than its 5 W."""

from embodied_ai_architect import DesignRun, SoCDesignRunner

GOAL = (
    "SoC for a multirotor delivery drone with 4 cameras. Obstacle avoidance: 30 cm objects at 8 m. "
    "Feeds the flight controller at 30 Hz. Compute under 5 W."
)


def first_pass() -> DesignRun:
    """The design as the specialists first compose it, before any optimization."""
    return SoCDesignRunner(experience=False).run(GOAL, optimize=False)


def show(run: DesignRun) -> None:
    """Print the design, and each limit with its verdict."""
    print(run.design.label)
    for name, result in run.results.items():
        if result.metric.required is not None:
            print(f"  {result.verdict:8}{name:18}{result.metric.figure:30}{result.metric.limit}")
    print(run.summary)


if __name__ == "__main__":
    print(GOAL, end="\n\n")
    show(first_pass())
