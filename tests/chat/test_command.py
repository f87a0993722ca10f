import subprocess
import sys

import pexpect
import pytest

from embodied_ai_architect import ArchitectAgent, BranesError

QUESTION = "Can YOLOv8s run on Jetson Nano within 33 ms?"


def test_panels_come_from_tools_and_the_models_words_are_marked(server, branes):
    server.says("Yes, within 33 ms.")
    server.says(
        "", ("rank_hardware", {"model": "yolov8s", "fps": 30}), ("analyze_accuracy", {"model": "yolov8s"})
    )
    server.says("Here they are [bold]\x1b[2J.")
    done = branes("chat", "--base-url", f"{server.url}/v1", stdin=f"{QUESTION}\n\nWhat else is there?\n")
    assert "\nFAIL on latency." in done.out
    assert "Yes" not in done.out
    assert "withheld" in done.out
    assert '> rank_hardware(model="yolov8s", fps=30)' in done.out
    assert "| Here they are [bold]\ufffd[2J." in done.out
    assert branes("chat", "--list", "--json").json[0]["id"] in done.err


def test_on_a_terminal_the_person_accepts_assumptions_and_sees_the_spec(server):
    goal = "drone perception SoC"
    server.says("", ("refine_goal", {"goal_id": goal, "answers": {}, "propose_defaults": True}))
    server.says("", ("design_soc", {"goal": goal})).says("There it is.")
    chat = pexpect.spawn(
        sys.executable, ["-m", "embodied_ai_architect", "chat", "--model", "openai"], timeout=120
    )
    for expected, typed in (("You:", goal), ("Accept these assumptions.*decide later", "y")):
        chat.expect(expected)
        chat.sendline(typed)
    for expected in ("The spec that it rests on", r"obstacle avoidance \(default\)", "There it is.", "You:"):
        chat.expect(expected)
    chat.sendeof()
    chat.expect(pexpect.EOF)
    assert chat.wait() == 0


def test_without_a_key_it_says_what_to_set(server, branes):
    done = branes("chat", "Hello", env={"ANTHROPIC_API_KEY": "", "OPENAI_API_KEY": ""})
    assert done.status == 2
    assert all(
        word in done.err for word in ("ANTHROPIC_API_KEY", "OPENAI_API_KEY", "--base-url", "branes check")
    )


@pytest.mark.parametrize(
    ("use", "advice"),
    [
        ("from embodied_ai_architect import ArchitectAgent", "pip install"),
        ("import runpy; runpy.run_module('embodied_ai_architect', run_name='__main__')", "branes check"),
    ],
)
def test_without_the_extra_it_says_what_to_install(server, use, advice):
    code = f"import sys; sys.modules['pydantic_ai'] = None; {use}"
    done = subprocess.run([sys.executable, "-c", code, "chat"], capture_output=True, text=True, input="")
    assert "needs the `chat` extra" in done.stderr
    assert advice in done.stderr


def test_a_conversation_that_is_missing_or_newer_is_an_error(server, home):
    with pytest.raises(BranesError, match="no earlier conversation"):
        ArchitectAgent(conversation="latest")
    (home / "chats").mkdir(parents=True)
    (home / "chats" / "newer.json").write_text('{"format": 2}')
    with pytest.raises(BranesError, match="Nearest: newer"):
        ArchitectAgent(conversation="../newer")
    with pytest.raises(BranesError, match="newer version"):
        ArchitectAgent(conversation="newer")
