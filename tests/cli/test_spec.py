import pytest

GOAL = "Warehouse AMR, obstacle avoidance, feeds the path planner at 10 Hz, compute under {} W"


def test_a_spec_keeps_its_versions_until_it_is_deleted(branes, home):
    assert branes("spec", "create", "amr", GOAL.format(20), "--json").json["version"] == 1
    assert branes("spec", "create", "amr", GOAL.format(12), "--json").json["version"] == 2
    assert branes("spec", "diff", "amr", "--json").json["power.compute_power_watts"] == {"old": 20, "new": 12}
    assert "compute_power_watts: 20" in branes("spec", "show", "amr@1").out
    run = branes("design", "run", "--spec", "amr", "--json").json
    assert run["results"]["energy"]["metric"]["required"] == 12
    assert branes("spec", "delete", "amr").status == 0
    assert branes("spec", "list", "--json").json == []


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("compute_power_wats: 5", "compute_power_watts"),
        ("compute_power_watts: -5", "greater than 0"),
        ("compute_power_watts: .nan", "finite"),
        ("compute_power_watts: 5 ms", "ms"),
    ],
)
def test_a_wrong_spec_is_refused_with_file_field_and_fix(branes, tmp_path, line, told):
    (tmp_path / "bad.yaml").write_text(f"platform_type: drone\npower:\n  {line}\n")
    done = branes("spec", "validate", tmp_path / "bad.yaml")
    assert done.status == 2
    assert all(part in done.err for part in ("bad.yaml", f"power.{line.partition(':')[0]}", told))


def test_answers_from_a_file_complete_a_goal(branes, tmp_path):
    assert branes("design", "qualify", "drone perception SoC").status == 3
    (tmp_path / "answers.yaml").write_text(
        "drone_type: multirotor_delivery\nperception_tasks: [slam]\n"
        "control_output: path_planner\npower: 7 W\n"
    )
    done = branes(
        "design", "qualify", "drone perception SoC", "--answers", tmp_path / "answers.yaml", "--json"
    )
    assert (done.status, done.json["spec"]["power"]["compute_power_watts"]) == (0, 7)
    assert done.json["provenance"]["power.compute_power_watts"] == "answered"
