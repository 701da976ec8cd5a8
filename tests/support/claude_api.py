"""A Messages API on loopback that answers from a script and remembers what it was asked."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4


def call(tool, **arguments):
    """A turn in which the model calls a tool."""
    return {"type": "tool_use", "name": tool, "input": arguments}


def delegate(agent, prompt, background=False):
    return call("Agent", subagent_type=agent, description="Test", prompt=prompt, run_in_background=background)


def workflow(body):
    return call("Workflow", script=f'export const meta = {{name: "test", description: "Test"}};\n{body}')


def structured(value):
    return call("StructuredOutput", **value)


class Request(dict):
    """What the host sent to the model."""

    @property
    def system(self):
        return _text(self.get("system", ""))

    @property
    def tools(self):
        return {tool["name"]: tool for tool in self.get("tools", [])}

    @property
    def conversation(self):
        return _text(self["messages"])

    @property
    def news(self):
        """All that the model is told after its own last turn."""
        roles = [message["role"] for message in self["messages"]]
        start = len(roles) - roles[::-1].index("assistant") if "assistant" in roles else 0
        return _text(self["messages"][start:])


class ScriptedApi(ThreadingHTTPServer):
    """`script` maps a piece of a system prompt to the turns of the agent that has it.

    The first piece that fits is taken, so "" belongs last. A turn is a text, a call, a list of those,
    or a function from the request to one. An agent that has run out of turns says "Done."
    """

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.turns = {piece: iter(turns) for piece, turns in script.items()}
        self.requests = {piece: [] for piece in script}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.01}).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def answer(self, request):
        for piece, turns in self.turns.items():
            if piece in request.system:
                self.requests[piece].append(request)
                turn = next(turns, "Done.")
                return turn(request) if callable(turn) else turn
        return "Done."


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = Request(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        if self.path.partition("?")[0] != "/v1/messages":
            return self.send_error(404)
        turn = self.server.answer(request)
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for name, data in _events(request["model"], turn if isinstance(turn, list) else [turn]):
            self.wfile.write(f"event: {name}\ndata: {json.dumps({'type': name, **data})}\n\n".encode())
        return None

    def log_message(self, *_):
        pass


def _events(model, blocks):
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": f"msg_{uuid4().hex}", "type": "message", "role": "assistant", "model": model}
    yield "message_start", {"message": {**message, "content": [], "usage": usage}}
    for index, block in enumerate(blocks):
        if isinstance(block, str):
            start, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": block}
        else:
            start = {**block, "id": f"toolu_{uuid4().hex}", "input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        yield "content_block_start", {"index": index, "content_block": start}
        yield "content_block_delta", {"index": index, "delta": delta}
        yield "content_block_stop", {"index": index}
    reason = "end_turn" if isinstance(blocks[-1], str) else "tool_use"
    yield "message_delta", {"delta": {"stop_reason": reason}, "usage": usage}
    yield "message_stop", {}


def _text(content):
    """The text in messages, content blocks and tool results, however they nest."""
    if isinstance(content, list):
        return "\n".join(map(_text, content))
    return content if isinstance(content, str) else _text(content.get("text") or content.get("content", ""))
