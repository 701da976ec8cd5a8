"""The providers' APIs on loopback. It answers from a script and keeps each request."""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4


class Request(dict):
    """What a client sent, in the dialect of any of the APIs."""

    @property
    def tool(self):
        """The name and the schema of the first tool, through which some frameworks ask for the answer."""
        for tool in self.get("tools") or []:
            function = tool.get("function", tool)
            return function["name"], function.get("parameters") or function["input_schema"]
        return None

    @property
    def schema(self):
        """The schema that the answer must have, wherever the API takes it."""
        if self.tool:
            return self.tool[1]
        places = [
            self.get("response_format", {}).get("json_schema", {}).get("schema"),
            self.get("text", {}).get("format", {}).get("schema"),
            self.get("output_config", {}).get("format", {}).get("schema"),
            self.get("generationConfig", {}).get("responseJsonSchema"),
        ]
        return next(filter(None, places), None)

    @property
    def told(self):
        """Every text that the model is given, the system prompt first."""
        keys = ["system", "instructions", "systemInstruction", "messages", "input", "contents"]
        return "\n".join(_texts([self.get(key) for key in keys]))


class ModelApi(ThreadingHTTPServer):
    """Serves OpenAI's Chat Completions and Responses, Anthropic's Messages and Gemini's generateContent.

    Each reply is a text, a JSON value, or a function from the request to either. Where the request offers a
    tool, the reply is a call of it. A request after the last reply gets status 400, which no client retries.
    OpenAI's two also stream, a few characters at a time.
    """

    def __init__(self, *replies):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.replies = list(replies)
        self.requests = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.01}).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def environment(self, home):
        """The whole environment of a client: this server, dummy keys, and no tracing."""
        return {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "PYTHONPATH": "generated/python",
            "PYTHONDONTWRITEBYTECODE": "1",
            "OPENAI_BASE_URL": f"{self.url}/v1",
            "ANTHROPIC_BASE_URL": self.url,
            "GOOGLE_GEMINI_BASE_URL": self.url,
            **dict.fromkeys(["OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY"], "dummy"),
            "OPENAI_AGENTS_DISABLE_TRACING": "1",
            "LANGSMITH_TRACING": "false",
            "OTEL_SDK_DISABLED": "true",
        }


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = Request(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.server.requests.append(request)
        path = self.path.partition("?")[0]
        wrap = next((wrap for ending, wrap in _DIALECTS.items() if path.endswith(ending)), None)
        if not wrap or not self.server.replies:
            return self.send_error(400, f"the script has no reply for {path}")
        reply = self.server.replies.pop(0)
        reply = reply(request) if callable(reply) else reply
        text = reply if isinstance(reply, str) else json.dumps(reply)
        whole = {"id": uuid4().hex, "model": request.get("model"), **wrap(request, text)}
        body, kind = json.dumps(whole).encode(), "application/json"
        if request.get("stream"):
            events = _STREAMS[wrap](whole, [text[at : at + 7] for at in range(0, len(text), 7)])
            body, kind = (
                "".join(f"data: {json.dumps(one)}\n\n" for one in events).encode(),
                "text/event-stream",
            )
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return self.wfile.write(body)

    def log_message(self, *_):
        pass


def _chat_completion(request, text):
    message = {"role": "assistant", "content": text}
    if request.tool:
        call = {
            "id": uuid4().hex,
            "type": "function",
            "function": {"name": request.tool[0], "arguments": text},
        }
        message = {"role": "assistant", "content": None, "tool_calls": [call]}
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if request.tool else "stop"}
    usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
    return {"object": "chat.completion", "created": 1, "choices": [choice], "usage": usage}


def _response(request, text):
    content = [{"type": "output_text", "text": text, "annotations": []}]
    item = {"type": "message", "role": "assistant", "content": content}
    if request.tool:
        item = {"type": "function_call", "call_id": uuid4().hex, "name": request.tool[0], "arguments": text}
    output = [{"id": uuid4().hex, "status": "completed", **item}]
    return {"object": "response", "created_at": 1, "status": "completed", "output": output}


def _message(request, text):
    block = {"type": "text", "text": text}
    if request.tool:
        block = {"type": "tool_use", "id": uuid4().hex, "name": request.tool[0], "input": json.loads(text)}
    return {
        "type": "message",
        "role": "assistant",
        "content": [block],
        "stop_reason": "tool_use" if request.tool else "end_turn",
        "usage": {"input_tokens": 1, "output_tokens": 1},
    }


def _candidates(request, text):
    return {"candidates": [{"content": {"role": "model", "parts": [{"text": text}]}, "finishReason": "STOP"}]}


def _chat_completion_events(whole, pieces):
    (choice,) = whole["choices"]
    deltas = [{"role": "assistant", "content": ""}, *({"content": piece} for piece in pieces)]
    for call in choice["message"].get("tool_calls", ()):
        opening = call | {"function": call["function"] | {"arguments": ""}}
        parts = [opening, *({"function": {"arguments": piece}} for piece in pieces)]
        deltas = [{"role": "assistant", "tool_calls": [{"index": 0, **part}]} for part in parts]
    choices = [{"delta": delta} for delta in deltas] + [
        {"delta": {}, "finish_reason": choice["finish_reason"]}
    ]
    return [whole | {"object": "chat.completion.chunk", "choices": [{"index": 0, **one}]} for one in choices]


def _response_events(whole, pieces):
    (item,) = whole["output"]
    kind, empty = (
        ("function_call_arguments", {"arguments": ""})
        if "arguments" in item
        else ("output_text", {"content": []})
    )
    place = {"item_id": item["id"], "output_index": 0, "content_index": 0, "logprobs": []}
    events = [
        ("created", {"response": whole | {"status": "in_progress", "output": []}}),
        ("output_item.added", {"output_index": 0, "item": item | empty | {"status": "in_progress"}}),
        *((f"{kind}.delta", place | {"delta": piece}) for piece in pieces),
        ("output_item.done", {"output_index": 0, "item": item}),
        ("completed", {"response": whole | {"usage": _RESPONSE_USAGE}}),
    ]
    return [
        {"type": f"response.{name}", "sequence_number": at, **keys} for at, (name, keys) in enumerate(events)
    ]


_RESPONSE_USAGE = {
    "input_tokens": 1,
    "output_tokens": 1,
    "total_tokens": 2,
    "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
    "output_tokens_details": {"reasoning_tokens": 0},
}
_STREAMS = {_chat_completion: _chat_completion_events, _response: _response_events}
_DIALECTS = {
    "/chat/completions": _chat_completion,
    "/responses": _response,
    "/messages": _message,
    ":generateContent": _candidates,
}


def _texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item)
    elif isinstance(value, dict):
        yield from _texts([value.get(key) for key in ("content", "text", "parts", "output")])
