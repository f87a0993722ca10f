import pytest

from embodied_ai_architect.chat.conversation import Exchange
from embodied_ai_architect.chat.evidence import Evidence
from embodied_ai_architect.tools.registry import default_registry
from embodied_ai_architect.tools.session import Session

QUESTION = "Can YOLOv8s run on Jetson Nano within 33 ms?"


def exchange(tool, **arguments):
    result = default_registry()[tool].call(Session(), arguments)
    return Exchange(arguments=arguments, result=result.model_dump(mode="json"))


@pytest.fixture(scope="module")
def check():
    return exchange("check_feasibility", question=QUESTION)


@pytest.mark.parametrize(
    ("sentence", "shown"),
    [
        ("**No**, YOLOv8s can't run on the Jetson Nano within 33 ms.", True),
        ("FAIL: the latency is {ms:.0f} ms, which misses the limit of 33 ms.", True),
        ("It takes about {rounded:.0f} ms (90% range), or {seconds:.3g} s.", True),
        ("That is {margin:.0f}% over.", True),
        ("It fits in memory, but it is too slow.", True),
        ("On {device} it would pass.", True),
        ("There are 2 ways out.", True),
        ("Let me check whether it passes on a Raspberry Pi 5.", True),
        ("Would 33 ms still be needed?", True),
        ("Yes, it does.", False),
        ("It passes the check.", False),
        ("The answer is yes.", False),
        ("Verdict: **PASS**", False),
        ("YOLOv8s runs on the Jetson Nano within 33ms.", False),
        ("It doesn't fail.", False),
        ("The latency meets your budget.", False),
        ("It may or may not be enough.", False),
        ("It fails on memory.", False),
        ("On a Raspberry Pi 4 it fails.", False),
        ("It takes 77.7 ms.", False),
        ("It draws {ms:.0f} W.", False),
        ("Did you know that it takes 77.7 ms?", False),
    ],
)
def test_a_sentence_stands_only_on_a_result(check, sentence, shown):
    metric = check.result["results"]["latency"]["metric"]
    device = check.result["suggestions"][-1].split("--hardware ")[1].partition(":")[0]
    text = sentence.format(
        ms=metric["measured"],
        rounded=round(metric["measured"], -1),
        seconds=metric["measured"] / 1000,
        margin=-metric["margin"],
        device=device,
    )
    assert (Evidence([check], [QUESTION]).objection(text) is None) == shown


@pytest.mark.parametrize(
    ("sentence", "shown"),
    [
        ("Yes, I can help with that.", True),
        ("I can run a check, or pass your goal to the qualifier.", True),
        ("Is the 2 kg the payload?", True),
        ("It weighs 2 kg.", False),
        ("No.", False),
        ("A Jetson Nano can easily handle that.", False),
        ("Your goal is qualified.", False),
    ],
)
def test_without_a_result_there_is_no_verdict_or_figure(sentence, shown):
    assert (Evidence([], ["A 2 kg drone"]).objection(sentence) is None) == shown


def test_facts_and_rankings_back_what_they_hold():
    facts = Evidence([exchange("get_hardware_spec", hardware="jetson-nano")], [])
    assert facts.objection("It has 4 GB of memory.") is None
    assert facts.objection("It has 16 GB of memory.")
    ranking = exchange("rank_hardware", model="yolov8s", fps=30)
    best = ranking.result["devices"][0]["hardware"]
    assert Evidence([ranking], []).objection(f"{best} meets the frame rate.") is None
    assert Evidence([ranking], []).objection("The Jetson Nano passes too.")


def test_the_tools_own_words_can_be_repeated(check):
    goal = exchange("qualify_goal", goal="drone perception SoC")
    for each, texts in (
        (check, [check.result["summary"], *check.result["suggestions"]]),
        (goal, [goal.result["pushback"], "The goal is not qualified yet."]),
    ):
        sentences = [sentence for text in texts for sentence in text.split(". ")]
        assert [sentence for sentence in sentences if Evidence([each], []).objection(sentence)] == []
