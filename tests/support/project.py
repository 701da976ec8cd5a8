"""A user's project in a temporary folder, and the commands that a user runs in it."""

import contextlib
import json
import subprocess
import sys
import textwrap
from pathlib import Path

from click.testing import CliRunner

from contractc.cli import main
from contractc.diagnostics import Problems
from contractc.frontend import load

ROOT = Path(__file__).parents[2]
NODE_BIN = ROOT / "node_modules" / ".bin"
PYTHON_BIN = Path(sys.executable).parent


class Project:
    def __init__(self, folder):
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def __truediv__(self, path):
        return self.folder / path

    def write(self, path, content):
        """Bytes as they are, text dedented, and anything else as JSON, which is YAML too."""
        if isinstance(content, str):
            content = textwrap.dedent(content).encode()
        elif not isinstance(content, bytes):
            content = json.dumps(content, indent=1, ensure_ascii=False).encode()
        (self / path).parent.mkdir(parents=True, exist_ok=True)
        (self / path).write_bytes(content)
        return self

    def read(self, path):
        return (self / path).read_text(encoding="utf-8")

    def edit(self, path, old, new):
        text = self.read(path)
        assert old in text
        (self / path).write_text(text.replace(old, new, 1), encoding="utf-8", newline="")

    def snapshot(self):
        """Every file that a user would commit."""
        local = {".git", ".contractc_cache", "__pycache__"}
        files = (path.relative_to(self.folder) for path in self.folder.rglob("*") if path.is_file())
        return {path.as_posix(): (self / path).read_bytes() for path in files if local.isdisjoint(path.parts)}

    def load(self):
        return load(self / "registry.yaml", Problems())

    def run(self, *arguments, stdin=None):
        """Runs contractc in this process. The result has `exit_code`, `stdout`, `stderr` and `output`."""
        with contextlib.chdir(self.folder):
            return CliRunner().invoke(main, list(map(str, arguments)), input=stdin, catch_exceptions=False)

    def run_capped(self, *arguments, stdin=""):
        """Runs contractc as a process with 2 GB of memory and 30 s of processor time."""
        import resource  # Windows has none

        def cap():
            if sys.platform == "linux":  # macOS refuses this limit
                resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
            resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

        return self.spawn(PYTHON_BIN / "contractc", *arguments, stdin=stdin, check=False, preexec_fn=cap)

    def generate(self):
        result = self.run("generate")
        assert result.exit_code == 0, result.output
        return self

    def spawn(self, *command, stdin="", check=True, **options):
        done = subprocess.run(
            command, cwd=self.folder, input=stdin, capture_output=True, encoding="utf-8", **options
        )
        assert not check or done.returncode == 0, done.stdout + done.stderr
        return done

    def python(self, code, stdin=""):
        """Runs code that can import the generated package, and returns what it prints."""
        code = "import sys; sys.path.insert(0, 'generated/python')\n" + textwrap.dedent(code)
        return self.spawn(sys.executable, "-B", "-W", "error", "-c", code, stdin=stdin).stdout

    def node(self, code, stdin=""):
        """Runs an ES module from the project's folder, and returns what it prints."""
        return self.spawn("node", "--input-type=module", "-e", textwrap.dedent(code), stdin=stdin).stdout

    def git(self, *arguments, check=True):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        return self.spawn("git", *identity, "-c", "init.defaultBranch=main", *arguments, check=check)

    def commit(self):
        if not (self / ".git").exists():
            self.git("init")
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message", "Save")
        return self
