import os
import sys

import pexpect
import pytest

from embodied_ai_architect import load_spec

DOWN, ENTER = "\x1b[B", "\r"


@pytest.fixture
def terminal(home):
    """Starts the command on a real pseudo-terminal."""
    started = []

    def start(*args):
        environment = {**os.environ, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        command = ["-m", "embodied_ai_architect", "design", *args]
        started.append(
            pexpect.spawn(
                sys.executable, command, env=environment, encoding="utf-8", timeout=90, dimensions=(50, 120)
            )
        )
        return started[-1]

    yield start
    for child in started:
        child.close(force=True)


def reply(child, prompt, keys):
    child.expect_exact(prompt)
    child.send(keys)


def skip_to_the_end(child):
    """Leave each optional question open, accept the review, and give the exit status."""
    while True:
        found = child.expect([r"Is this right\?", r"space to tick", r"enter alone", r"Use arrow keys"])
        if found == 0:
            break
        child.send((ENTER, "\x1b[A" * 3 + " " + ENTER, ENTER, "\x1b[A" * 3 + ENTER)[found])
        child.expect_exact("Tangibility")
    child.send(ENTER)
    child.expect(pexpect.EOF)
    child.close()
    return child.exitstatus


def test_answers_survive_ctrl_c_and_can_be_taken_back(terminal):
    arguments = ("qualify", "delivery drone", "--save", "mine")
    first = terminal(*arguments)
    reply(first, "space to tick", " " + ENTER)
    reply(first, "What acts on the results?", "\x03")
    first.expect_exact("Your answers are kept")
    first.expect(pexpect.EOF)
    first.close()
    assert first.exitstatus == 130

    second = terminal(*arguments)
    second.expect_exact("Carrying on from your 1 earlier answer")
    reply(second, "Go back", "\x1b[A " + ENTER)
    second.expect_exact("What must the drone perceive?")
    reply(second, "space to tick", DOWN + " " + ENTER)
    second.expect_exact("What acts on the results?")
    reply(second, "Go back", " " + ENTER)
    second.expect_exact("Tangibility 100%")
    assert skip_to_the_end(second) == 0

    spec = load_spec("mine")
    assert [task.kind for task in spec.perception.tasks] == ["object_detection"]
    assert spec.autonomy.consumers == ("flight_controller",)


def test_design_run_asks_on_a_terminal_and_then_designs(terminal):
    child = terminal("run", "warehouse AMR with obstacle avoidance")
    reply(child, "space to tick", " " + ENTER)
    child.expect_exact("Tangibility 100%")
    assert skip_to_the_end(child) == 0
    assert "PASS" in child.before
