import multiprocessing
import os
import resource
import signal
import sqlite3
from contextlib import closing

import pytest

from embodied_ai_architect.base.errors import InputError, StorageError
from embodied_ai_architect.design.experience import ExperienceCache
from embodied_ai_architect.design.governance import GovernancePolicy
from embodied_ai_architect.design.result import list_runs, load_run
from embodied_ai_architect.design.run_index import RunBusy, RunIndex
from embodied_ai_architect.design.runner import SoCDesignRunner

pytestmark = pytest.mark.usefixtures("home")

REVIEWED = GovernancePolicy(approval_required_actions=["plan"])


def in_processes(*functions):
    """Forked, so that they need not import the loop again. Gives their exit codes."""
    processes = [multiprocessing.get_context("fork").Process(target=function) for function in functions]
    for process in processes:
        process.start()
    for process in processes:
        process.join(120)
    return [process.exitcode for process in processes]


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def dying_at(action):
    return SoCDesignRunner(progress=lambda entry: entry.action == action and die())


class DiesOnceSaved(ExperienceCache):
    def save(self, episode):
        super().save(episode)
        die()


def dying_in_a_task():
    runner = SoCDesignRunner()
    assess = runner.dispatcher.specialists["ppa_assessor"].work
    runner.register_specialist(
        "ppa_assessor",
        lambda task, state: die() if state.iteration else assess(task, state),
        after=["hardware_explorer"],
    )
    return runner


def story(run):
    return [(e.iteration, e.agent, e.action, e.output_summary.replace(run.run_id, "")) for e in run.audit_log]


@pytest.mark.parametrize(
    "doomed",
    [
        lambda: dying_at("plan"),
        dying_in_a_task,
        lambda: SoCDesignRunner(experience=DiesOnceSaved()),
        lambda: dying_at("save_episode"),
    ],
)
def test_a_killed_run_resumes_to_the_same_end_with_nothing_lost_or_doubled(drone, doomed):
    calm = SoCDesignRunner(experience=ExperienceCache(":memory:")).run(drone())
    assert in_processes(lambda: doomed().run(drone())) == [-signal.SIGKILL]
    killed = list_runs()[0]
    assert killed["status"] == load_run(killed["run_id"]).status == "interrupted"

    run = SoCDesignRunner().resume(killed["run_id"])
    assert (run.status, run.design, story(run)) == ("complete", calm.design, story(calm))
    assert [episode.episode_id for episode in ExperienceCache().list_episodes()] == [run.run_id]


def test_an_answer_outlives_the_process_that_gave_it(drone):
    paused = SoCDesignRunner(REVIEWED).start(drone())
    assert in_processes(lambda: dying_at("evaluate").resume(paused.run_id, True)) == [-signal.SIGKILL]
    with pytest.raises(InputError, match="no question to reject"):
        SoCDesignRunner().resume(paused.run_id, False)
    run = SoCDesignRunner().resume(paused.run_id, True)
    assert (run.verdict, [entry.action for entry in run.audit_log].count("approve")) == ("PASS", 1)


def test_processes_that_share_a_fresh_folder_lose_nothing(drone):
    assert in_processes(*[lambda: SoCDesignRunner().run(drone())] * 4) == [0] * 4
    assert [run["verdict"] for run in list_runs()] == ["PASS"] * 4
    assert len(ExperienceCache().list_episodes()) == 4


def test_an_unknown_busy_or_finished_run_is_refused(drone):
    runner = SoCDesignRunner(REVIEWED)
    run_id = runner.start(drone()).run_id
    with pytest.raises(InputError, match="There is no run"):
        runner.resume("../nothing")
    with RunIndex().lock(run_id), pytest.raises(RunBusy, match="busy"):
        runner.resume(run_id, True)
    runner.resume(run_id, False)
    with pytest.raises(InputError, match="already complete"):
        runner.resume(run_id, True)


def overwrite(path):
    path.write_bytes(b"Not a database. " * 100)


def make_newer(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize("name", ["runs.db", "experience.db"])
@pytest.mark.parametrize(("spoil", "message"), [(overwrite, "not a database"), (make_newer, "newer version")])
def test_a_damaged_or_newer_database_is_named_and_left_alone(home, drone, name, spoil, message):
    home.mkdir(exist_ok=True)
    spoil(home / name)
    before = (home / name).read_bytes()
    with pytest.raises(StorageError, match=f"{name}.*{message}"):
        SoCDesignRunner().run(drone())
    assert (home / name).read_bytes() == before


def test_a_run_that_could_not_write_is_resumed_once_there_is_room(drone):
    paused = SoCDesignRunner(REVIEWED).start(drone())

    def without_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (60_000, 60_000))
        with pytest.raises(StorageError, match=paused.run_id):
            SoCDesignRunner().resume(paused.run_id, True)

    assert in_processes(without_room) == [0]
    assert SoCDesignRunner().resume(paused.run_id).verdict == "PASS"
