import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    max_examples=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("quick")


@dataclass
class Finished:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(scope="session", autouse=True)
def shared_home(tmp_path_factory):
    """The data folder of tests that store nothing, so that the catalogue is compiled once."""
    folder = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BRANES_HOME", str(folder))
        yield folder


@pytest.fixture
def home(shared_home, tmp_path, monkeypatch):
    """A data folder of the test's own, empty but for the compiled catalogue."""
    folder = tmp_path / "home"
    if (shared_home / "cache").exists():
        shutil.copytree(shared_home / "cache", folder / "cache")
    monkeypatch.setenv("BRANES_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def branes():
    """Runs the real command in a new process, and checks that it shows no traceback."""

    def run(*args, stdin="", env=None, cwd=None):
        done = subprocess.run(
            [sys.executable, "-m", "embodied_ai_architect", *map(str, args)],
            input=stdin,
            capture_output=True,
            text=True,
            cwd=cwd,
            env={**os.environ, "COLUMNS": "80", **(env or {})},
            timeout=300,
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode != 70, done.stderr
        return Finished(done.returncode, done.stdout, done.stderr)

    return run
