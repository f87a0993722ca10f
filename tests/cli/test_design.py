import sys

import pexpect
import pytest

pytestmark = pytest.mark.usefixtures("home")

GOAL = (
    "Multirotor delivery drone, 2 kg payload. Obstacle avoidance: 30 cm objects at 5 m, 90% recall. "
    "Feeds the flight controller at 50 Hz. Compute under {} W."
)


@pytest.mark.parametrize("goal", ["drone perception SoC", "banana"])
def test_a_vague_goal_gets_a_question_and_no_run(branes, home, goal):
    refused = branes("design", "run", goal)
    assert (refused.status, "?" in refused.out, (home / "runs.db").exists()) == (3, True, False)


def test_one_process_pauses_and_another_approves_and_finishes(branes, tmp_path):
    (tmp_path / "policy.yaml").write_text("approval_required_actions: [plan]\n")
    paused = branes("design", "run", GOAL.format(15), "--policy", tmp_path / "policy.yaml", "--json")
    assert (paused.status, paused.json["status"]) == (3, "awaiting_approval")
    run_id = paused.json["run_id"]

    done = branes("design", "resume", run_id, "--approve", "--json")
    assert (done.status, done.json["status"], done.json["verdict"]) == (0, "complete", "PASS")
    assert done.json["results"]["energy"]["metric"]["high"] <= 15
    assert "90% recall" in done.json["to_verify"][0]

    shown = branes("design", "show", run_id, "--verbose").out
    assert shown.startswith("PASS")
    assert done.json["design"]["hardware"] in shown
    assert "human, approve" in shown
    assert [line for line in shown.splitlines() if len(line) > 80 and " " in line.strip()] == []
    assert f"{run_id}  PASS" in branes("design", "list").out
    assert "passed within 15 W" in " ".join(branes("experience", "show", run_id).out.split())


def test_an_impossible_budget_fails_and_names_the_limit(branes):
    failed = branes("design", "run", GOAL.format(0.05), "--target", "catalog")
    assert failed.status == 1
    assert failed.out.startswith("FAIL on energy")
    assert "No design meets power <= 0.05 W" in failed.out


def test_a_terminal_shows_progress_and_is_asked(tmp_path):
    (tmp_path / "policy.yaml").write_text("approval_required_actions: [optimize]\n")
    arguments = ["design", "run", GOAL.format(15), "--policy", str(tmp_path / "policy.yaml")]
    session = pexpect.spawn(sys.executable, ["-m", "embodied_ai_architect", *arguments], timeout=120)
    for expected in ("Iteration 0: hardware_explorer", "predicted", "Approve?"):
        session.expect_exact(expected)
    session.sendline("")
    session.expect_exact("--approve")
    session.expect(pexpect.EOF)
    assert session.wait() == 3
