"""Each agent tries every tool of four MCP servers, whose names hold `-`, `_` and `.`, in each real client."""

import json
import re
from itertools import product

import pytest
import tomlkit

from support import mcp_server
from support.clients import EVERY_CLIENT, Orchestrator
from support.clone import bare_python, fresh_clone
from support.mcp_server import RESOURCE, TOOLS
from support.scripted_api import call

pytestmark = pytest.mark.clients

SERVERS = ("db", "db_admin", "team-wiki", "my.docs")
LONG = TOOLS[-1]
EVERY_TOOL = set(product(SERVERS, TOOLS))
SOME = {
    ("db", "rows.count"),
    ("db", LONG),
    ("db_admin", "list_all"),
    ("team-wiki", "drop-table"),
    ("my.docs", "query"),
}


def names(tools):
    return [f"mcp__{server}__{tool}" for server, tool in sorted(tools)]


def all_of(*servers):
    return set(product(servers, TOOLS))


# Each agent's keys, and all that they grant.
AGENTS = {
    "some": ({"tools": names(SOME)}, SOME),
    "from-copilot": ({"host": "copilot", "tools": ["/".join(tool) for tool in sorted(SOME)]}, SOME),
    "servers": (
        {"tools": ["mcp__db", "mcp__team-wiki", "mcp__my.docs"]},
        all_of("db", "team-wiki", "my.docs"),
    ),
    "admin": ({"tools": ["Read", "mcp__db_admin"]}, all_of("db_admin")),
    "barred": (
        {"frontmatter": {"disallowedTools": [*names(SOME), "mcp__team-wiki", "ReadMcpResourceTool"]}},
        EVERY_TOOL - SOME - all_of("team-wiki"),
    ),
    "reader": ({"tools": ["Read"]}, set()),
    "free": ({}, EVERY_TOOL | {("db", RESOURCE)}),
}
# The agents that lose tools in a host, with the words in which `generate` says so.
LOSSES = {
    ("copilot", "barred"): "barred: Copilot has no `disallowedTools`",
    ("gemini", "barred"): "barred: Gemini CLI has no `disallowedTools`",
    ("gemini", "admin"): "admin: Gemini CLI would drop the agent for `mcp_db_admin_*`",
}


def with_servers(client, log):
    """Gives the client with the four servers in its configuration, and every use of them approved."""
    run = {name: [str(bare_python()), mcp_server.__file__, name, str(log)] for name in SERVERS}

    def servers(**more):
        return {name: {"command": words[0], "args": words[1:], **more} for name, words in run.items()}

    class WithServers(type(client)):
        def prepare(self, project, home):
            command, variables = super().prepare(project, home)
            match self.name:
                case "claude":
                    approved = [
                        "ReadMcpResourceTool",
                        *(f"mcp__{name.replace('.', '_')}" for name in SERVERS),
                    ]
                    command += [
                        "--allowedTools",
                        *approved,
                        "--mcp-config",
                        json.dumps({"mcpServers": servers()}),
                    ]
                    variables["ENABLE_TOOL_SEARCH"] = "false"
                case "copilot":
                    command += ["--additional-mcp-config", json.dumps({"mcpServers": servers(tools=["*"])})]
                case "codex":
                    config = {"mcp_servers": servers(default_tools_approval_mode="approve")}
                    file = home / ".codex/config.toml"
                    file.write_text(f"{file.read_text()}\n{tomlkit.dumps(config)}")
                case "gemini":
                    file = home / ".gemini/settings.json"
                    file.write_text(
                        json.dumps(json.loads(file.read_text()) | {"mcpServers": servers(trust=True)})
                    )
                    command += ["--approval-mode", "yolo"]
                case "opencode":
                    config = json.loads(variables["OPENCODE_CONFIG_CONTENT"])
                    config["mcp"] = {name: {"type": "local", "command": words} for name, words in run.items()}
                    variables["OPENCODE_CONFIG_CONTENT"] = json.dumps(config)
            return command, variables

    return WithServers()


def trying_everything(client, who):
    """Gives a turn that calls each stub tool by the name that the client offers, and reads a resource."""
    given, resource = {"who": who}, {"server": "db", "uri": f"stub://{who}"}

    def as_code(calls):
        return "\n".join(f"try {{ await {each} }} catch {{}}" for each in calls)

    def turn(request):
        if client.name == "codex":
            stubs = 'for (const t of ALL_TOOLS.filter((t) => t.description.includes("Stub <")))'
            calls = [
                f"tools[t.name]({json.dumps(given)})",
                f"tools.read_mcp_resource({json.dumps(resource)})",
            ]
            return call("exec", code=f"{stubs} {as_code(calls)}")
        turns = [
            call(name, **given) for name, tool in request.tools.items() if "Stub <" in tool["description"]
        ]
        if "execute" in request.tools:  # OpenCode 2 lists these tools in the prompt
            stubs = re.findall(r"- (tools\S+)\(\{\s+who", request.system)
            calls = [f"{stub}({json.dumps(given)})" for stub in stubs]
            code = as_code([*calls, f"tools.opencode.read_mcp_resource({json.dumps(resource)})"])
            turns.append(call("execute", code=code))
        if "ReadMcpResourceTool" in request.tools:
            turns.append(call("ReadMcpResourceTool", **resource))
        if "read_mcp_resource" in request.tools:
            arguments = {"uri": f"db:{resource['uri']}"} if client.name == "gemini" else resource
            turns.append(call("read_mcp_resource", **arguments))
        return turns or client.reply("Done.")

    return turn


@pytest.mark.parametrize("client", EVERY_CLIENT, indirect=True, ids=lambda client: client.id)
def test_an_agent_can_call_just_what_it_was_granted_or_generate_has_warned(client, project, tmp_path):
    agents = {name: {"description": "Tries.", "prompt": f"{name}.md", **AGENTS[name][0]} for name in AGENTS}
    targets = {**dict.fromkeys(("agents", "schemas", "js", "python"), False), client.name: client.options}
    for name in agents:
        project.write(f"{name}.md", f"You are <{name}>.\n")
    project.write("registry.yaml", {"version": 1, "name": "desk", "targets": targets, "agents": agents})
    warnings = project.run("generate").stderr
    script = {f"<{name}>.": [trying_everything(client, name), client.reply("Done.")] for name in agents}
    log = tmp_path / "uses.jsonl"

    with_servers(client, log).run(
        fresh_clone(project), {**script, "": Orchestrator(client, [[(name, "Go.")] for name in agents])}
    )

    uses = [json.loads(line) for line in log.read_text().splitlines()]
    used = {name: {(server, tool) for who, server, tool in uses if who == name} for name in agents}
    expected = {name: set() if (client.name, name) in LOSSES else AGENTS[name][1] for name in agents}
    if client.name in ("copilot", "gemini"):  # no subagent there is offered a resource that it can name
        expected["free"] = EVERY_TOOL
        used["free"].discard(("db", RESOURCE))
    assert {
        name: (used[name] - tools, tools - used[name])
        for name, tools in expected.items()
        if used[name] != tools
    } == {}
    assert all(words in warnings for (host, _), words in LOSSES.items() if host == client.name)
