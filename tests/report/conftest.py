import shutil

import pytest
from playwright.sync_api import sync_playwright

from embodied_ai_architect import (
    DesignConstraints,
    GovernancePolicy,
    SoCDesignRunner,
    check_feasibility,
    write_report,
)

GOAL = (
    "Multirotor delivery drone. Obstacle avoidance: 50 cm objects at 5 m, 90% recall. "
    "Feeds the flight controller at 30 Hz. Compute under {watts} W."
)
BOARD = DesignConstraints(hardware="rk3588")


def run(watts=15, constraints=BOARD, **policy):
    runner = SoCDesignRunner(GovernancePolicy(**policy), experience=False, checkpoints=bool(policy))
    return runner.start(GOAL.format(watts=watts), constraints)


def run_with_a_failed_task():
    def review(task, state):
        raise OSError("the thermal rig is offline")

    runner = SoCDesignRunner(experience=False, checkpoints=False)
    runner.register_specialist("thermal_review", review)
    return runner.start(GOAL.format(watts=15), BOARD)


RESULTS = {
    "pass": run,
    "fail": lambda: run(watts=0.05),
    "chip": lambda: run(constraints=DesignConstraints(process_node_nm=28)),
    "paused at the plan": lambda: run(approval_required_actions=["plan"]),
    "paused at a step": lambda: run(approval_required_actions=["optimize"]),
    "failed task": run_with_a_failed_task,
    "check": lambda: check_feasibility(
        model="yolov8s", hardware="jetson-nano", use_case="drone_obstacle_avoidance"
    ),
    "accelerator": lambda: check_feasibility(model="yolov8n", hardware="hailo-8", fps=30, streams=4),
    "no limit": lambda: check_feasibility(model="resnet50", hardware="raspberry-pi-5"),
    "cannot run": lambda: check_feasibility(model="rtdetr-l", hardware="kria-k26", fps=10),
}


@pytest.fixture(scope="session")
def result_of(tmp_path_factory, shared_home):
    """Each of the results by its name, made once and stored apart from other tests' runs."""
    folder, made = tmp_path_factory.mktemp("runs"), {}
    if (shared_home / "cache").exists():
        shutil.copytree(shared_home / "cache", folder / "cache")

    def result(name):
        if name not in made:
            with pytest.MonkeyPatch.context() as patch:
                patch.setenv("BRANES_HOME", str(folder))
                made[name] = RESULTS[name]()
        return made[name]

    return result


@pytest.fixture(params=RESULTS)
def any_result(request, result_of):
    return result_of(request.param)


# Playwright keeps an event loop running while it is open, which other modules' tests must not meet.
@pytest.fixture(scope="module")
def tab():
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium")
        assert chromium, "The report's tests need chromium on the path."
        yield playwright.chromium.launch(executable_path=chromium).new_page()


@pytest.fixture
def opened(tab, tmp_path):
    """Opens a result's report, or a written one, and checks that it asks for nothing and logs no error."""
    path, requests, messages = tmp_path / "report.html", [], []
    listeners = {
        "request": lambda sent: requests.append(sent.url),
        "console": lambda m: messages.append(m.text),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)

    def open_report(result=None):
        if result:
            write_report(result, path)
        tab.set_viewport_size({"width": 1100, "height": 900})
        tab.goto(path.as_uri())
        return tab

    yield open_report
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert (set(requests), messages) == ({path.as_uri()}, [])
