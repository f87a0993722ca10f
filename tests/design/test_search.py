import pytest
from optimizer_quality import trial


@pytest.mark.parametrize("seed", [3, 4, 1067])
def test_the_loop_matches_enumeration(seed):
    found = trial(seed)
    assert found.passed == found.passes_afresh
    assert found.passed or not found.solvable
    assert (found.objective_gap or 0) <= 0.05
    assert (found.accuracy_gap or 0) <= 1
