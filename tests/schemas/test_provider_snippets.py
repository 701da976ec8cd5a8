"""The snippets of docs/guides/providers.md, run with the real SDKs against a server on loopback."""

import json
import os
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from support.pages import code_blocks, read_page

SNIPPETS = {block.heading: block.text for block in code_blocks(read_page("docs/guides/providers.md"))}
FINDING = {"id": "1", "file": "a.py", "line_start": 1, "title": "Divides by zero", "description": "No rows."}
FINDING |= {"severity": "high", "confidence": 90, "dimension": "bug"}


class Provider(BaseHTTPRequestHandler):
    """Answers in the way of whichever API is called, and keeps the schema and the instructions."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        api = {"/v1/messages": self.anthropic, "/responses": self.openai}.get(self.path, self.gemini)
        body = json.dumps(api(request)).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def anthropic(self, request):
        text = self.reply(request["output_config"]["format"]["schema"], request["system"])
        return {"type": "message", "role": "assistant", "content": [{"type": "text", "text": text}]}

    def openai(self, request):
        schema = request["text"]["format"]["schema"]
        nulls = dict.fromkeys(schema["properties"]["findings"]["items"]["required"])
        text = self.reply(schema, request["instructions"], nulls | FINDING)
        return {"output": [{"type": "message", "content": [{"type": "output_text", "text": text}]}]}

    def gemini(self, request):
        instructions = request["systemInstruction"]["parts"][0]["text"]
        text = self.reply(request["generationConfig"]["responseJsonSchema"], instructions)
        return {"candidates": [{"content": {"role": "model", "parts": [{"text": text}]}}]}

    def reply(self, schema, instructions, finding=FINDING):
        self.server.asked = schema, instructions
        return json.dumps({"findings": [finding], "complete": True, "total_seen": 1})

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), Provider) as running:
        threading.Thread(target=running.serve_forever, kwargs={"poll_interval": 0.01}).start()
        yield running
        running.shutdown()


@pytest.mark.parametrize(
    ("heading", "profile"),
    [
        ("Anthropic", "anthropic-strict"),
        ("OpenAI", "openai-strict"),
        ("Gemini", "gemini"),
        ("JavaScript", "anthropic-strict"),
    ],
)
def test_a_snippet_sends_our_schema_and_reads_the_reply(shipped, server, tmp_path, heading, profile):
    url = f"http://127.0.0.1:{server.server_port}"
    environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "PYTHONPATH": "generated/python"}
    environment |= dict.fromkeys(["ANTHROPIC_BASE_URL", "OPENAI_BASE_URL", "GOOGLE_GEMINI_BASE_URL"], url)
    environment |= dict.fromkeys(["ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GEMINI_API_KEY"], "dummy")
    runner = ["node", "--input-type=module"] if heading == "JavaScript" else [sys.executable, "-B"]
    assert shipped.spawn(*runner, stdin=SNIPPETS[heading], env=environment).stdout == "Divides by zero\n"
    schema, instructions = server.asked
    assert schema == json.loads(shipped.read(f"generated/schemas/{profile}/bug-detector.json"))
    assert ("and no null" in instructions) == (profile != "openai-strict")
