"""The real clients, each with an empty home, a bare Python, a dummy key, no telemetry and no network."""

import itertools
import json
import os
import shutil
import tempfile
from pathlib import Path
from uuid import uuid4

import tomlkit

from support.claude_api import MessagesRequest, delegate
from support.claude_code import CLAUDE as CLAUDE_BINARY
from support.claude_code import claude_variables
from support.client_apis import ChatRequest, GeminiRequest, ResponsesRequest
from support.clone import bare_python
from support.offline import URL, run_offline
from support.project import ROOT
from support.scripted_api import call

MODULES = ROOT / "tests/clients/node_modules"


class Orchestrator:
    """Gives the turns of an agent that delegates step by step. A step's `(agent, prompt)`s run at once."""

    def __init__(self, client, steps):
        self.client, self.steps = client, iter(steps)
        self.heard = []  # for each step, all that came back

    def __iter__(self):
        return itertools.repeat(self._turn)

    def _turn(self, request):
        if self.heard:
            self.heard[-1] += f"{request.news}\n"
            if turn := self.client.waiting(self.heard[-1]):
                return turn
        if not (step := next(self.steps, None)):
            return "Done."
        self.heard.append("")
        return [self.client.delegation(agent, prompt) for agent, prompt in step]


class Client:
    """`options` are those of the host's target that put its files where the client looks."""

    @property
    def id(self):
        return self.name

    def run(self, project, script, start="."):
        folders = [bare_python().parent, Path(shutil.which("node")).parent, os.defpath, "/usr/sbin", "/sbin"]
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            command, variables = self.prepare(project.folder, Path(home))
            environment = {"PATH": os.pathsep.join(map(str, folders)), "HOME": home, **variables}
            return run_offline(command, project / start, environment, self.dialect, script)

    def waiting(self, heard):
        """Gives the parent's next turn, if what it has heard since it delegated lacks a reply."""
        return

    def reply(self, text):
        """Gives the turn in which a subagent answers."""
        return text


class Claude(Client):
    name, dialect, options = "claude", MessagesRequest, {}

    def prepare(self, project, home):
        tools = ["--allowedTools", "Bash", "Edit", "Write"]
        return [CLAUDE_BINARY, "-p", "go", *tools], claude_variables(URL)

    def delegation(self, agent, prompt):
        return delegate(agent, prompt)


class Copilot(Client):
    name, dialect, options = "copilot", ChatRequest, {"path": ".github/agents", "hooks": {}}

    def prepare(self, project, home):
        flags = ["--allow-all-tools", "--trust-folder", "--disable-client-telemetry"]
        return [MODULES / ".bin/copilot", "-p", "go", *flags], {
            "COPILOT_OFFLINE": "true",
            "COPILOT_AUTO_UPDATE": "false",
            "COPILOT_PROVIDER_BASE_URL": f"{URL}/v1",
            "COPILOT_PROVIDER_API_KEY": "dummy",
            "COPILOT_MODEL": "scripted",
            "XDG_CACHE_HOME": str(MODULES / ".cache"),  # it unpacks 235 MB there
        }

    def delegation(self, agent, prompt, mode="sync"):
        return call("task", agent_type=agent, name=agent, description="Test", prompt=prompt, mode=mode)


class Codex(Client):
    name, dialect, options = "codex", ResponsesRequest, {"path": ".codex"}

    def prepare(self, project, home):
        provider = {"name": "local", "base_url": f"{URL}/v1", "env_key": "DUMMY_KEY", "wire_api": "responses"}
        config = {
            "model": "gpt-6.3-astra",  # one that gets the second set of subagent tools, as most do
            "model_provider": "local",
            "model_providers": {"local": provider},
            "check_for_update_on_startup": False,
            "analytics": {"enabled": False},
            "feedback": {"enabled": False},
            "features": {"plugins": False, "apps": False},
            "projects": {str(project): {"trust_level": "trusted"}},
        }
        _write(home / ".codex/config.toml", tomlkit.dumps(config))
        flags = ["--skip-git-repo-check", "--dangerously-bypass-hook-trust"]
        return [MODULES / ".bin/codex", "exec", *flags, "go"], {"DUMMY_KEY": "dummy"}

    def delegation(self, agent, prompt):
        name = f"task_{uuid4().hex[:8]}"
        return call("spawn_agent", agent_type=agent, task_name=name, message=prompt, fork_turns="none")

    def waiting(self, heard):
        is_due = heard.count("Message Type: FINAL_ANSWER") < heard.count('{"task_name"')
        return call("wait_agent", timeout_ms=30_000) if is_due and heard.count("Wait") < 6 else None


class OpenCode(Client):
    name, dialect, options = "opencode", ChatRequest, {"path": ".opencode"}
    command = (MODULES / "opencode-linux-x64/bin/opencode", "run")

    def prepare(self, project, home):
        provider = {
            "npm": "@ai-sdk/openai-compatible",
            "options": {"baseURL": f"{URL}/v1", "apiKey": "dummy"},
            "models": {"scripted": {}, "large": {}},
        }
        config = {
            "provider": {"local": provider},
            "enabled_providers": ["local"],
            "model": "local/scripted",
            "autoupdate": False,
            "share": "disabled",
        }
        switches = ("AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD", "FREE_MODELS")
        return [*self.command, "--title", "t", "go"], {
            "OPENCODE_CONFIG_CONTENT": json.dumps(config),
            "npm_config_offline": "true",
            **{f"OPENCODE_DISABLE_{switch}": "1" for switch in switches},
        }

    def delegation(self, agent, prompt):
        return call("task", subagent_type=agent, description="Test", prompt=prompt)


class OpenCode2(OpenCode):
    id = "opencode2"
    command = (MODULES / "@opencode/cli-linux-x64/bin/opencode", "run", "--standalone")

    def delegation(self, agent, prompt, **more):
        return call("subagent", agent=agent, description="Test", prompt=prompt, **more)


class Gemini(Client):
    name, dialect, options = "gemini", GeminiRequest, {"path": "extension"}

    def prepare(self, project, home):
        settings = {
            "security": {"auth": {"selectedType": "gemini-api-key"}},
            "privacy": {"usageStatisticsEnabled": False},
            "telemetry": {"enabled": False},
            "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
        }
        _write(home / ".gemini/settings.json", json.dumps(settings))
        name = json.loads((project / "extension/gemini-extension.json").read_bytes())["name"]
        shutil.copytree(project / "extension", home / ".gemini/extensions" / name)
        return [MODULES / ".bin/gemini", "-m", "gemini-2.5-pro", "-p", "go"], {
            "GEMINI_API_KEY": "dummy",
            "GOOGLE_GEMINI_BASE_URL": URL,
            "GEMINI_CLI_TRUST_WORKSPACE": "true",
        }

    def delegation(self, agent, prompt):
        return call("invoke_agent", agent_name=agent, prompt=prompt)

    def reply(self, text):
        return call("complete_task", result=text)


def _write(file, text):
    file.parent.mkdir(parents=True)
    file.write_text(text, encoding="utf-8")


COPILOT, CODEX, OPENCODE, GEMINI = CLIENTS = (Copilot(), Codex(), OpenCode(), Gemini())
CLAUDE, OPENCODE_2 = Claude(), OpenCode2()
EVERY_CLIENT = (CLAUDE, COPILOT, CODEX, OPENCODE, OPENCODE_2, GEMINI)
