"""The compliance benchmark needs a model, so CI only checks that it counts a scripted one rightly."""

import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from support.project import ROOT

TIMER = '{"result": {"action": "timer", "minutes": 15}}'


class Model(BaseHTTPRequestHandler):
    """Takes every request for the same timer, and answers one about a call in JSON only when told again."""

    def do_POST(self):
        messages = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"]
        reply = "Calling." if "call " in messages[-1]["content"].lower() else TIMER
        usage = {"prompt_tokens": 10, "completion_tokens": 1}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"message": {"content": reply}}], "usage": usage}).encode())


@pytest.mark.slow
def test_it_tells_right_from_wrong_and_refused_and_asks_nothing_twice(tmp_path):
    with HTTPServer(("127.0.0.1", 0), Model) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/v1"
        command = [sys.executable, ROOT / "benchmarks/compliance/run.py", url, "m", "--cache", tmp_path]
        command += ["--contracts", "command", "--approaches", "contractc", "schema"]
        table = subprocess.check_output(command, text=True)
        server.shutdown()
    assert table.splitlines()[2:] == [
        f"| m | {approach} | 1, 3, 2 | 1, 5, 0 | 60 | 88 |" for approach in ("contractc", "schema")
    ]
    assert subprocess.check_output(command, text=True) == table
