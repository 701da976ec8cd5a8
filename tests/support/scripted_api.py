"""A model's API on loopback that answers from a script and remembers what it was asked."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def call(tool, **arguments):
    """Gives a turn in which the model calls a tool."""
    return {"type": "tool_use", "name": tool, "input": arguments}


class ScriptedApi(ThreadingHTTPServer):
    """`script` maps a piece of a system prompt to the turns of the agent that has it.

    The first piece that fits is taken, so "" belongs last. A turn is a text, a call, a list of those,
    or a function from the request to one. An agent that has run out of turns says "Done."

    `dialect` is the class of the requests: it reads one provider's format and streams the answer.
    """

    def __init__(self, dialect, script, listener=None):
        super().__init__(("127.0.0.1", 0), _Handler, bind_and_activate=listener is None)
        if listener:
            self.socket.close()
            self.socket = listener
        self.url = f"http://127.0.0.1:{self.socket.getsockname()[1]}"
        self.dialect = dialect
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
        body = self.rfile.read(int(self.headers["Content-Length"]))
        path = self.path.partition("?")[0]
        if not path.endswith(self.server.dialect.endpoint):
            return self.send_error(404)
        request = self.server.dialect(json.loads(body))
        request.path = path
        turn = self.server.answer(request)
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for data in request.stream(turn if isinstance(turn, list) else [turn]):
            name = f"event: {data['type']}\n" if "type" in data else ""
            self.wfile.write(f"{name}data: {json.dumps(data)}\n\n".encode())
        return None

    def log_message(self, *_):
        pass


def text_in(content):
    """Gives the text in messages, content blocks and tool results, however they nest."""
    if isinstance(content, list):
        return "\n".join(map(text_in, content))
    if not isinstance(content, dict):
        return content or ""
    holders = (
        "text",
        "content",
        "encrypted_content",
        "parts",
        "functionResponse",
        "response",
        "output",
        "error",
    )
    return text_in(next((content[key] for key in holders if content.get(key)), ""))


def after_last(items, is_own):
    """Gives what follows the model's own last turn."""
    return items[max((index + 1 for index, item in enumerate(items) if is_own(item)), default=0) :]
