"""A run or a check as one HTML page that needs nothing else."""

import math
from functools import cache
from importlib.metadata import version
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from embodied_ai_architect.analysis.assessment import Assessment
from embodied_ai_architect.analysis.breakdown import break_down
from embodied_ai_architect.analysis.check import CheckResult
from embodied_ai_architect.analysis.result import number
from embodied_ai_architect.base.errors import BranesError, InputError
from embodied_ai_architect.base.files import write_file
from embodied_ai_architect.design.composer import compose
from embodied_ai_architect.design.result import DesignRun
from embodied_ai_architect.qualification.draft import Draft
from embodied_ai_architect.qualification.fields import spoken
from embodied_ai_architect.qualification.scorecard import facts_of
from embodied_ai_architect.report import curves, roofline, run_wording, steps, wording
from embodied_ai_architect.report.sources import sources_of
from embodied_ai_architect.specs.constraints import DesignConstraints

_SAME = 0.005  # figures this close read alike on the page


def write_report(result: DesignRun | CheckResult, path: str | Path) -> None:
    """Write the page for a run, finished or not, or for a check."""
    write_file(Path(path), _render(result))


def _render(result: DesignRun | CheckResult) -> str:
    assessment, constraints = result.assessment, result.constraints
    context: dict[str, object] = {
        "verdict": result.verdict,
        "assessment": assessment,
        "constraints": constraints,
    }
    if isinstance(result, DesignRun):
        facts = facts_of(Draft.of(result.spec)) if result.spec else ()
        context |= {"run": result, "check": None, "facts": facts, "architecture": result.architecture}
    elif assessment is None:
        raise InputError(f"The check judged nothing, so there is nothing to report. {result.summary}")
    else:
        context |= {"run": None, "check": result, "facts": (), "architecture": None}
    context |= {"breakdown": None, "sources": {}, "outdated": None}
    if assessment and constraints:
        context |= _taken_apart(assessment, constraints)
    return _environment().get_template("page.html").render(context)


def _taken_apart(assessment: Assessment, constraints: DesignConstraints) -> dict[str, object]:
    """What a result does not store. A stored run may have outlived its model file or its calibration."""
    try:
        breakdown, sources = break_down(assessment.design, constraints), sources_of(assessment, constraints)
    except BranesError as error:
        return {"outdated": str(error)}
    for name, parts in (
        ("latency", breakdown.latency_ms),
        ("energy", breakdown.power_w),
        ("cost", breakdown.cost_usd),
    ):
        metric, now = assessment.results[name].metric, sum(parts.values())
        if not math.isclose(metric.measured or 0, now, rel_tol=_SAME):
            cause = f"The {metric.name} now comes to {number(now)} {metric.unit}"
            return {"outdated": f"{cause}: the catalogue, a calibration or a model file has changed."}
    architecture = compose(assessment.design, constraints, assessment)
    return {"breakdown": breakdown, "sources": sources, "architecture": architecture}


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"number": wording.value, "spoken": spoken}
    environment.globals |= {
        "curves": curves,
        "roofline": roofline,
        "run_wording": run_wording,
        "steps": steps,
        "wording": wording,
        "version": version("branes-architect"),
    }
    return environment
