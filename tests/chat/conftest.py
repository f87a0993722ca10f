"""A loopback server that speaks the providers' streaming wire formats, from a script of replies."""

import json
import os
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

TOKENS_IN, TOKENS_OUT = 3000, 40


@dataclass
class Reply:
    text: str = ""
    calls: tuple = ()  # of a name and its arguments, which may be broken JSON
    status: int = 200
    headers: dict = field(default_factory=dict)
    pause: threading.Event | None = None  # awaited before the last piece of the text
    usage: bool = True

    def pieces(self):
        starts = range(0, len(self.text), 7)
        for start in starts:
            if self.pause and start == starts[-1] and not self.pause.wait(20):
                raise ConnectionError
            yield self.text[start : start + 7]

    def numbered_calls(self, request):
        for at, (name, arguments) in enumerate(self.calls):
            yield (
                at + 1,
                f"call_{request}_{at}",
                name,
                arguments if isinstance(arguments, str) else json.dumps(arguments),
            )


def anthropic_events(reply, request):
    usage = {"input_tokens": TOKENS_IN, "output_tokens": 1}
    message = {"id": f"msg_{request}", "type": "message", "role": "assistant", "model": "m", "content": []}
    yield {"type": "message_start", "message": message | {"usage": usage}}

    def block(index, start, deltas):
        yield {"type": "content_block_start", "index": index, "content_block": start}
        yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
        yield {"type": "content_block_stop", "index": index}

    yield from block(
        0, {"type": "text", "text": ""}, ({"type": "text_delta", "text": p} for p in reply.pieces())
    )
    for index, call_id, name, arguments in reply.numbered_calls(request):
        deltas = [
            {"type": "input_json_delta", "partial_json": half} for half in (arguments[:5], arguments[5:])
        ]
        yield from block(index, {"type": "tool_use", "id": call_id, "name": name, "input": {}}, deltas)
    stop = {"stop_reason": "tool_use" if reply.calls else "end_turn"}
    yield {"type": "message_delta", "delta": stop, "usage": {"output_tokens": TOKENS_OUT}}
    yield {"type": "message_stop"}


def chat_completion_events(reply, request):
    head = {"id": f"chatcmpl-{request}", "object": "chat.completion.chunk", "created": 1, "model": "m"}

    def chunk(delta, finish=None):
        return head | {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}

    yield chunk({"role": "assistant"})
    yield from (chunk({"content": piece}) for piece in reply.pieces())
    for index, call_id, name, arguments in reply.numbered_calls(request):
        function = {"name": name, "arguments": arguments[:5]}
        yield chunk(
            {"tool_calls": [{"index": index, "id": call_id, "type": "function", "function": function}]}
        )
        yield chunk({"tool_calls": [{"index": index, "function": {"arguments": arguments[5:]}}]})
    yield chunk({}, "tool_calls" if reply.calls else "stop")
    if reply.usage:
        usage = {
            "prompt_tokens": TOKENS_IN,
            "completion_tokens": TOKENS_OUT,
            "total_tokens": TOKENS_IN + TOKENS_OUT,
        }
        yield head | {"choices": [], "usage": usage}


def responses_events(reply, request):
    response = {"id": f"resp_{request}", "object": "response", "created_at": 1, "model": "m", "output": []}
    yield {"type": "response.created", "response": response | {"status": "in_progress"}}
    where = {"item_id": f"msg_{request}", "output_index": 0, "content_index": 0}
    yield from ({"type": "response.output_text.delta", "delta": piece} | where for piece in reply.pieces())
    for index, call_id, name, arguments in reply.numbered_calls(request):
        item = {"type": "function_call", "id": f"fc_{call_id}", "call_id": call_id, "name": name}
        yield {
            "type": "response.output_item.added",
            "output_index": index,
            "item": item | {"arguments": arguments},
        }
    usage = {"input_tokens": TOKENS_IN, "output_tokens": TOKENS_OUT, "total_tokens": TOKENS_IN + TOKENS_OUT}
    yield {"type": "response.completed", "response": response | {"status": "completed", "usage": usage}}


FORMATS = {"messages": anthropic_events, "completions": chat_completion_events, "responses": responses_events}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        server.bodies.append(self.rfile.read(int(self.headers["content-length"])).decode())
        server.headers.append({name.lower(): value for name, value in self.headers.items()})
        server.paths.append(self.path.partition("?")[0])
        reply = server.script.pop(0) if len(server.script) > 1 else server.script[0]
        self.send_response(reply.status)
        kind = "text/event-stream" if reply.status == 200 else "application/json"
        for name, value in ({"content-type": kind, "retry-after-ms": "1"} | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()
        if reply.status != 200:
            self.wfile.write(json.dumps({"type": "error", "error": {"message": reply.text}}).encode())
            return
        for event in FORMATS[server.paths[-1].rpartition("/")[2]](reply, len(server.bodies)):
            name = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())

    def log_message(self, *arguments):
        pass


class Loopback(ThreadingHTTPServer):
    tokens_per_request = TOKENS_IN + TOKENS_OUT

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script, self.bodies, self.headers, self.paths = [], [], [], []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def says(self, text="", *calls, **how):
        """Add a reply to the script. The last one is repeated."""
        self.script.append(Reply(text, calls, **how))
        return self

    def handle_error(self, request, client_address):
        """A client that has timed out is gone."""


@pytest.fixture
def new_server():
    servers = []
    yield lambda: servers.append(Loopback()) or servers[-1]
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def server(new_server, home, monkeypatch):
    """It stands in for both providers, each with a key of its own."""
    for name in list(os.environ):
        if name.startswith(("ANTHROPIC_", "OPENAI_", "BRANES_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    server = new_server()
    for name, value in {
        "BRANES_HOME": str(home),
        "ANTHROPIC_BASE_URL": server.url,
        "ANTHROPIC_API_KEY": "secret-of-anthropic",
        "OPENAI_BASE_URL": f"{server.url}/v1",
        "OPENAI_API_KEY": "secret-of-openai",
    }.items():
        monkeypatch.setenv(name, value)
    return server
