import pytest

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.design.experience import DesignEpisode, ExperienceCache
from embodied_ai_architect.design.governance import GovernancePolicy
from embodied_ai_architect.design.runner import SoCDesignRunner

pytestmark = pytest.mark.usefixtures("home")


def test_episodes_of_a_use_case_come_best_first_and_saving_twice_stores_once():
    cache = ExperienceCache(":memory:")
    for name, use_case, score in [
        ("a", "drone", 0.5),
        ("b", "drone", 1),
        ("c", "amr", 1),
        ("a", "drone", 0.5),
    ]:
        cache.save(DesignEpisode(episode_id=name, goal="goal", use_case=use_case, outcome_score=score))
    assert [each.episode_id for each in cache.search_similar("drone")] == ["b", "a"]
    assert len(cache.list_episodes()) == 3
    cache.forget("c")
    with pytest.raises(InputError, match="no episode 'c'"):
        cache.load("c")


def test_a_repeated_goal_takes_fewer_iterations_and_other_episodes_change_nothing(drone):
    runner = SoCDesignRunner()
    first = runner.run(drone(15))
    again = runner.run(drone(15).replace(goal="The same, in other words"))
    assert (again.design, again.reuse.episode_id) == (first.design, first.run_id)
    assert again.iteration == 0 < first.iteration

    tight, alone = runner.run(drone(5)), SoCDesignRunner(experience=False).run(drone(5))
    assert (tight.reuse, tight.optimization_history) == (None, alone.optimization_history)
    assert first.design.label in tight.lessons[0].lessons[0]
    assert alone.lessons == ()
    assert len(ExperienceCache().list_episodes()) == 3
    assert runner.run(drone(15)).design == first.design


def test_a_stale_episode_gives_no_wrong_pass(drone):
    cache = ExperienceCache(":memory:")
    run = SoCDesignRunner(experience=cache).run(drone())
    episode, too_slow = cache.load(run.run_id), run.optimization_history[0].design

    cache.save(episode.replace(design=too_slow))
    stopped = SoCDesignRunner(GovernancePolicy(iteration_limit=0), experience=cache).run(drone())
    assert (stopped.reuse.design, stopped.verdict) == (too_slow, "FAIL")

    cache.save(episode.replace(design=too_slow.replace(hardware="withdrawn-board")))
    afresh = SoCDesignRunner(experience=cache).run(drone())
    assert (afresh.reuse, afresh.design) == (None, run.design)
