"""Runs a command in a network namespace that holds only loopback, with a scripted API listening there."""

import socket
import subprocess
import sys
from typing import NamedTuple

from support.scripted_api import ScriptedApi

PORT = 8080  # no other program is in the namespace
URL = f"http://127.0.0.1:{PORT}"

# A socket stays in the namespace where it was made, so this makes one there and hands it out to the test.
_INSIDE = f"""
import os, socket, subprocess, sys
subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
listener = socket.create_server(("127.0.0.1", {PORT}))
with listener, socket.socket(fileno=int(sys.argv[1])) as channel:
    socket.send_fds(channel, [b"."], [listener.fileno()])
os.execv(sys.argv[2], sys.argv[2:])
"""


class Run(NamedTuple):
    output: str
    requests: dict  # by the keys of the script


def run_offline(command, folder, environment, dialect, script):
    ours, theirs = socket.socketpair()
    unshare = [
        "unshare",
        "--net",
        "--map-root-user",
        sys.executable,
        "-I",
        "-c",
        _INSIDE,
        str(theirs.fileno()),
    ]
    process = subprocess.Popen(
        [*unshare, *command],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        pass_fds=[theirs.fileno()],
    )
    theirs.close()
    with ours, process:
        _, descriptors, _, _ = socket.recv_fds(ours, 1, 1)
        assert descriptors, f"these tests need `unshare --net` and `ip`: {process.stdout.read()}"
        with ScriptedApi(dialect, script, socket.socket(fileno=descriptors[0])) as api:
            try:
                output, _ = process.communicate(timeout=400)
            finally:
                process.kill()
    assert process.returncode == 0, output
    return Run(output, api.requests)
