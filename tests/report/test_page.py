import re
import shutil
from pathlib import Path

import pytest

from embodied_ai_architect import InputError, check_feasibility, write_report
from embodied_ai_architect.analysis.result import number

ONNX = Path(__file__).parents[1] / "fixtures" / "onnx" / "cnn_dynamo.onnx"
HOSTILE = (
    """</title></style><script>document.title='run'</script><img src=x.png> "><b id=hit> {{7*7}} [red]x[/]"""
)
STICKING_OUT = """() => [...document.querySelectorAll('body *')]
    .filter(e => e.getBoundingClientRect().right > innerWidth || e.getBoundingClientRect().left < 0)
    .map(e => e.outerHTML.slice(0, 80))
    .concat(document.documentElement.scrollWidth > innerWidth ? ['the page'] : [])"""
CHARTS = """() => [...document.querySelectorAll('figure')].map(figure => ({
    labels: [...figure.querySelectorAll('[role=img]')].map(picture => picture.ariaLabel),
    caption: figure.querySelector('figcaption').innerText}))"""


def test_every_page_is_whole_readable_and_fits_any_width(opened, any_result):
    page = opened(any_result)
    assert page.locator("script, a[href], [src], link:not([href^='data:'])").count() == 0
    assert not re.search(r"\b(nan|inf|None)\b|:-\d", page.locator("main").inner_html())
    charts = page.evaluate(CHARTS)
    assert bool(charts) == bool(any_result.assessment)
    for chart in charts:
        assert chart["caption"].strip() and chart["labels"]
        assert all(len(label.split()) >= 3 for label in chart["labels"])
    assert page.locator("svg:not([role=img] svg), [role=img]:not(figure *)").count() == 0
    for width in (1100, 780, 360):
        page.set_viewport_size({"width": width, "height": 900})
        assert page.evaluate(STICKING_OUT) == []


def test_a_pass_tells_the_whole_story_verdict_first(opened, result_of):
    run = result_of("pass")
    page = opened(run)
    banner = page.locator(".verdict")
    assert banner.bounding_box()["y"] < 300
    assert all(text in banner.inner_text() for text in ("PASS", run.summary, run.design.label))
    assert page.locator("h2").all_inner_texts() == [
        "Limits",
        "Architecture",
        "Where it goes",
        "Roofline of detect",
        "Steps",
        "Alternatives",
        "On the robot",
        "Requirements and assumptions",
        "Evidence",
        "Sources",
        "Audit log",
    ]
    text = page.inner_text("main")
    assert all(result.metric.figure in text for result in run.results.values())
    assert all(part.name in page.inner_text(".diagram") for part in run.architecture.parts)
    assert page.locator("#audit tbody tr").count() == len(run.audit_log)
    assert "device rk3588" in page.inner_text("#sources")


def test_each_bar_puts_its_range_on_the_side_of_the_limit_that_the_verdict_says(opened, result_of):
    check = result_of("check")
    gauges = opened(check).locator("#limits .gauge").all()
    limited = [result for result in check.results.values() if result.metric.required]
    assert {result.verdict for result in limited} == {"PASS", "FAIL"}
    for gauge, result in zip(gauges, limited, strict=True):
        metric, zero = result.metric, gauge.bounding_box()["x"]
        band, beyond = (gauge.locator(part).bounding_box() for part in (".band", ".beyond"))
        limit_px = beyond["x"] - zero + (beyond["width"] if metric.bound == "min" else 0)
        ends_px = (band["x"] - zero, band["x"] + band["width"] - zero)
        expected_px = [limit_px * end / metric.required for end in (metric.low, metric.high)]
        assert ends_px == pytest.approx(expected_px, abs=1)


def test_a_step_shows_what_it_gained_and_what_it_gave_up(opened, result_of):
    run = result_of("pass")
    step = next(step for step in run.optimization_history if step.strategy == "quantize_int8")
    row = opened(run).locator(".steps tr", has_text="quantize int8")
    assert f"→ {number(step.metrics['latency'].measured)} ms" in row.locator(".gains").inner_text()
    assert f"→ {number(step.metrics['accuracy'].measured)} %" in row.locator(".costs").inner_text()


def test_a_fail_opens_with_what_would_pass(opened, result_of):
    run = result_of("fail")
    header = opened(run).inner_text("header")
    assert all(text in header for text in ("FAIL", "Nearest design", run.diagnosis.relaxations[0].text))
    check = result_of("check")
    assert check.suggestions[0].text in opened(check).inner_text("header")


def test_a_chip_shows_its_area_its_volume_and_its_layers_under_the_roof(opened, result_of):
    run = result_of("chip")
    page = opened(run)
    area = page.locator(".shares", has_text="Die area").inner_text()
    assert f"{number(run.results['area'].metric.measured)} mm²" in area and "MAC array" in area
    assert run.build_or_buy.summary in page.inner_text("#alternatives")
    roof = page.locator("polyline.roof").get_attribute("points").split()
    tops = page.locator(".roofline circle").evaluate_all(
        "dots => dots.map(d => d.cy.baseVal.valueInSpecifiedUnits)"
    )
    assert len(tops) > 20 and min(tops) >= float(roof[-1].split(",")[1])


@pytest.mark.parametrize("name", ["paused at the plan", "paused at a step"])
def test_a_paused_run_shows_its_question_and_no_verdict(opened, result_of, name):
    run = result_of(name)
    page = opened(run)
    assert page.inner_text(".verdict strong") == "UNFINISHED"
    assert all(text in page.inner_text("header") for text in (run.pending.question, f"resume {run.run_id}"))


def test_a_failed_task_is_named_with_its_cause(opened, result_of):
    page = opened(result_of("failed task"))
    assert page.inner_text(".verdict strong") != "PASS"
    assert "the thermal rig is offline" in page.inner_text("header .points")


def test_markup_in_a_goal_stays_text(opened, branes, home, tmp_path):
    goal = f"Drone with obstacle avoidance on rk3588 under 15 W. {HOSTILE} {'W' * 300}"
    done = branes("design", "run", goal, "--accept-defaults", "--json")
    branes("design", "show", done.json["run_id"], "--report", tmp_path / "report.html")
    page = opened()
    assert page.text_content("h1") == goal and page.title().startswith("Drone with")
    assert page.locator("script, img, #hit").count() == 0
    assert page.evaluate(STICKING_OUT) == []


def test_markup_in_a_model_file_s_name_stays_text_in_labels_too(opened, tmp_path):
    model = shutil.copy(ONNX, tmp_path / 'x" id="hit"><img src=x.png>.onnx')
    page = opened(check_feasibility(model=model, hardware="rk3588", fps=5))
    assert Path(model).name in page.locator(".roofline .frame").get_attribute("aria-label")
    assert page.locator("img, #hit").count() == 0


def test_a_result_whose_model_file_is_gone_keeps_its_figures_and_says_what_is_left_out(opened, tmp_path):
    model = Path(shutil.copy(ONNX, tmp_path / "mine.onnx"))
    check = check_feasibility(model=model, hardware="rk3588", fps=5)
    model.unlink()
    page = opened(check)
    assert "mine.onnx" in page.inner_text(".notice") and page.locator("#breakdown").count() == 0
    assert check.results["throughput"].metric.figure in page.inner_text("#limits")


def test_parts_that_no_longer_sum_to_the_stored_figure_are_left_out(opened, tmp_path):
    model = Path(shutil.copy(ONNX, tmp_path / "mine.onnx"))
    check = check_feasibility(model=model, hardware="raspberry-pi-5", fps=5)
    shutil.copy(ONNX.with_name("convtranspose.onnx"), model)
    page = opened(check)
    assert "now comes to" in page.inner_text(".notice") and page.locator("#breakdown").count() == 0


def test_it_prints_on_a_few_pages_with_nothing_cut_off(opened, result_of):
    page = opened(result_of("chip"))
    pdf = page.pdf(format="A4")
    assert 4 <= len(re.findall(rb"/Type /Page\b", pdf)) <= 9
    page.emulate_media(media="print")
    page.set_viewport_size({"width": round((210 - 2 * 14) / 25.4 * 96), "height": 900})
    cut_off = page.evaluate(STICKING_OUT)
    page.emulate_media(media="null")
    assert cut_off == []


def test_the_check_command_writes_the_page_and_keeps_its_exit_status(opened, branes, tmp_path):
    flags = ("--model", "yolov8s", "--hardware", "jetson-nano", "--fps", 30, "--json")
    done = branes("check", *flags, "--report", tmp_path / "report.html")
    assert done.status == 1 and done.json["summary"] in opened().inner_text(".verdict")


def test_an_unclear_check_has_no_report(tmp_path):
    with pytest.raises(InputError, match="Which device"):
        write_report(check_feasibility(model="yolov8n"), tmp_path / "report.html")
    assert not (tmp_path / "report.html").exists()
