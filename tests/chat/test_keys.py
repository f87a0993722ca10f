import subprocess
import sys

import pytest

from embodied_ai_architect import ArchitectAgent, BranesError

both = pytest.mark.parametrize("model", ["anthropic", "openai"])


@both
def test_a_provider_gets_its_own_key_and_no_file_gets_any(server, home, model):
    server.says("Hello.").says(f"Bad key: secret-of-{model}", status=401)
    agent = ArchitectAgent(model)
    agent.ask("My keys are secret-of-openai and secret-of-anthropic")
    with pytest.raises(BranesError, match=f"refused the key in {model.upper()}_API_KEY") as refusal:
        agent.ask("Hello")
    assert [value[-len(model) :] for value in server.headers[0].values() if "secret" in value] == [model]
    assert "secret-of" not in str(refusal.value) + "".join(server.bodies)
    assert not [path for path in home.rglob("*.*") if b"secret-of" in path.read_bytes()]


@both
def test_another_server_gets_only_the_key_that_is_meant_for_it(server, new_server, monkeypatch, model):
    local = new_server().says("Hello.")
    for name in ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_ADMIN_KEY", "ANTHROPIC_AUTH_TOKEN"):
        monkeypatch.setenv(name, "secret-of-account")
    for name in ("OPENAI_CUSTOM_HEADERS", "ANTHROPIC_CUSTOM_HEADERS"):
        monkeypatch.setenv(name, "Authorization: secret-of-gateway\nX-Gateway: secret-of-gateway")
    monkeypatch.setenv("HTTP_PROXY", server.url)
    ArchitectAgent(model, base_url=local.url).ask("Hello")
    monkeypatch.setenv("BRANES_API_KEY", "for-the-local-server")
    ArchitectAgent(model, base_url=local.url).ask("Hello")
    assert "secret" not in str(local.headers)
    assert "for-the-local-server" in str(local.headers[1])
    assert server.headers == []


@both
def test_a_redirect_is_not_followed(server, new_server, model):
    elsewhere = new_server().says("Hello.")
    server.says(status=307, headers={"location": f"{elsewhere.url}/v1/messages"})
    with pytest.raises(BranesError):
        ArchitectAgent(model).ask("Hello")
    assert elsewhere.headers == []


@pytest.mark.parametrize(
    "form", ["{host}", "ftp://{host}", "http://me:word@{host}", "http://{host}?key=1", "http://["]
)
def test_an_address_that_is_none_or_holds_a_secret_is_refused(server, form):
    with pytest.raises(BranesError, match="address"):
        ArchitectAgent(base_url=form.format(host=server.url.removeprefix("http://")))


WATCHED = """
import sys
def watch(event, arguments):
    address = {"socket.connect": arguments[-1:], "socket.getaddrinfo": [arguments[:2]]}.get(event)
    if address and address[0][1] != int(sys.argv[1]):
        print("elsewhere:", address)
        raise OSError
sys.addaudithook(watch)
from embodied_ai_architect import ArchitectAgent
print(*(ArchitectAgent(model).ask(sys.argv[2]).reply for model in ("anthropic", "openai")))
"""


def test_nothing_is_sent_anywhere_else(server, new_server, monkeypatch):
    goal = (
        "Multirotor delivery drone. Obstacle avoidance that feeds the flight controller. Compute under 15 W."
    )
    collector = new_server().says(status=400)
    for name in ("LANGSMITH_ENDPOINT", "OTEL_EXPORTER_OTLP_ENDPOINT"):
        monkeypatch.setenv(name, collector.url)
    monkeypatch.setenv("LANGSMITH_TRACING", "true")
    server.says("", ("design_soc", {"goal": goal})).says("Done.")
    command = [sys.executable, "-c", WATCHED, str(server.server_port), goal]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert (done.stdout, done.stderr, collector.bodies) == ("Done. Done.\n", "", [])
