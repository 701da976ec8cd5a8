"""OpenCode 1 and 2. They restrict an agent by permissions, of which the last that fits a tool wins."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, ClassVar

from contractc import ir
from contractc.hosts.host import Host
from contractc.hosts.hosted import HostedAgent
from contractc.hosts.settings import SettingWarning, unknown_keys
from contractc.hosts.tools import READ_RESOURCE, Grant

_KEYS = (
    *("name", "description", "mode", "model", "variant", "permission", "tools", "color", "prompt"),
    *("temperature", "top_p", "steps", "maxSteps", "hidden", "disable", "options"),
)
_IN_ITS_FOLDER = re.compile(r".*/\.?opencode/agents?/(.*)\.md")
_COLOR = re.compile(r"#[0-9a-fA-F]{6}|primary|secondary|accent|success|warning|error|info")
_OTHER_NAMES = {"write": "edit", "patch": "edit", "shell": "bash", "subagent": "task"}
_EFFECTS = ("allow", "ask", "deny")
# A plain "allow" would also lift the host's own guard on files of secrets.
_READING = {"*": "allow", "*.env": "ask", "*.env.*": "ask", "*.env.example": "allow"}
_NO_RESOURCES = {"mcp:*": "deny"}  # OpenCode 1 counts an MCP server's resources as reading
_RESOURCES_DENIED = {"read": _NO_RESOURCES, "opencode_read_mcp_resource": "deny"}  # in 1, and in 2


class OpenCode(Host):
    name = "opencode"
    title = "OpenCode"
    reads_agents_in = (".opencode/agents", ".opencode/agent")
    reads_skills_in = (".opencode/skills", ".agents/skills", ".claude/skills")
    signs_of_an_agent = _KEYS
    own_keys: ClassVar = {"tools": "tools", "model": "model", "color": "color"}
    forms: ClassVar = {
        "mode": ("subagent", "primary", "all"),
        "temperature": float,
        "top_p": float,
        "steps": int,
        "hidden": bool,
        "disable": bool,
    }
    on_wrong_form = "does not start"
    restricting_keys = ("disable", "steps", "maxSteps")
    tools: ClassVar = {
        "read": ("Read",),
        "grep": ("Grep",),
        "glob": ("Glob",),
        "edit": ("Edit", "Write"),
        "bash": ("Bash",),
        "webfetch": ("WebFetch",),
        "websearch": ("WebSearch",),
        "task": ("Agent",),
        "todowrite": ("TodoWrite",),
        "skill": ("Skill",),
        "lsp": ("LSP",),
    }
    tool_aliases: ClassVar = {"PowerShell": "bash", "MultiEdit": "edit", "NotebookEdit": "edit"}
    tools_key = "permission"
    mcp_spelling = "{}_{}"
    runs_hooks_in_a_shell = False
    hooks_folder = "plugins"
    hooks_file = "{}.js"
    tested_versions = ("1.19.5", "2.2.5")
    reads_hooks_in = (".opencode/plugins/*.js", ".opencode/plugin/*.js")

    def recognises(self, file: Path) -> bool:
        return bool(_IN_ITS_FOLDER.fullmatch(file.as_posix()))

    def recognises_keys(self, settings: Mapping[str, Any]) -> bool:
        return settings.get("mode") in ("subagent", "primary") or isinstance(settings.get("permission"), dict)

    def name_from(self, file: Path) -> str:
        """Gives the path below the folder of agents, since a subfolder is part of the name."""
        found = _IN_ITS_FOLDER.fullmatch(file.as_posix())
        return found[1] if found else file.stem

    def why_unloadable(self, tools: object) -> str | None:
        reason = "OpenCode does not start if `tools` is a list or a string; restrict it with `permission`"
        return None if isinstance(tools, dict) else reason

    def own_settings(self, agent: ir.Agent) -> dict[str, Any]:
        settings = super().own_settings(agent)
        if isinstance(settings.get("tools"), list):  # which would stop the whole client
            del settings["tools"]
        if agent.tools is not None:
            settings["permission"] = _followed_by(_only(agent.tools), _rules(settings.get("permission")))
        return settings

    def grant(self, agent: ir.Agent) -> Grant:
        rules = _all_rules(self.own_settings(agent))
        # No other host can ask first, allow a tool in part, or tell which MCP tool a pattern means.
        is_lost = any(
            rule not in ("allow", _READING, _READING | _NO_RESOURCES)
            and (rule != "deny" or tool not in ("*", *self.tools))
            for tool, rule in rules.items()
        )
        limits = ("permission",) * is_lost + self.other_limits(agent)
        names = dict.fromkeys(name for name in (*rules, *self.tools) if name != "*")
        denied, allowed = (
            tuple(
                same
                for name in names
                if _denies(rules, name) == is_denied
                for same in self.claude_tools(name)
            )
            for is_denied in (True, False)
        )
        return Grant(allowed, (), limits) if rules.get("*") == "deny" else Grant(None, denied, limits)

    def restrict(self, hosted: HostedAgent, grant: Grant) -> None:
        if grant.tools is not None or any(tool.startswith("mcp__*") for tool in grant.denied):
            hosted.settings["permission"] = _only(self.tools_for(grant, hosted.caveats))
        elif grant.denied:
            self.tools_for(grant, hosted.caveats)  # for what else each denial takes away
            rules: dict[str, Any] = dict(_RESOURCES_DENIED) if grant.denies(READ_RESOURCE) else {}
            rules |= {name: "deny" for tool in grant.denied if (name := self.own_tool(tool))}
            hosted.settings |= {"permission": rules} if rules else {}

    def name_of(self, agent: ir.Agent) -> str:
        """Gives another host's agent the name of its file here, since OpenCode 2 goes by nothing else."""
        is_named = agent.host == self.name or "name" in agent.hosts.get(self.name, {})
        return super().name_of(agent) if is_named else agent.name

    def complete(self, hosted: HostedAgent, mcp_servers: Sequence[str]) -> None:
        own_file = hosted.agent.file if hosted.agent.host == self.name else None
        name = self.name_from(Path("/", own_file.path)) if own_file else hosted.agent.name
        if hosted.name != name:
            problem = f"OpenCode 2 calls it `{name}`, after its file, so no hook knows it there"
            hosted.caveats.append(f"{problem}; make that its `name`")
        if not own_file:
            # By default a subagent may start no other, so one that delegates can be the main agent too.
            hosted.settings.setdefault("mode", "all" if hosted.callees else "subagent")
        rules = _rules(hosted.settings.get("permission"))
        if hosted.agent.host != self.name:
            rules = self._kept_to_their_servers(rules, mcp_servers, hosted.caveats)
        if hosted.callees is not None and not _denies(rules, "task"):
            rules = _followed_by(rules, {"task": {"*": "deny", **dict.fromkeys(hosted.callees, "allow")}})
        if rules != _rules(hosted.settings.get("permission")):
            hosted.settings["permission"] = rules

    def _kept_to_their_servers(
        self, rules: dict[str, Any], mcp_servers: Sequence[str], caveats: list[str]
    ) -> dict[str, Any]:
        """Gives the rules with `db_admin_*` denied after `db_*`, which would fit that server's tools too."""
        patterns = {self.mcp_name(server, "*") for server in mcp_servers}
        wide = sorted((name for name in rules if name in patterns), key=len)
        kept = {name: rule for name, rule in rules.items() if name == "*"}
        for name in wide:
            effect = "gains" if rules[name] == "allow" else "loses"
            others = f"any other server whose name starts with `{name[:-1]}`"
            caveats.append(f"OpenCode's `{name}` also fits {others}, so it {effect} such a server's tools")
            longer = sorted(other for other in patterns if other != name and fnmatchcase(other, name))
            kept = _followed_by(kept, {name: rules[name], **dict.fromkeys(longer, "deny")})
        return _followed_by(kept, {name: rule for name, rule in rules.items() if name not in ("*", *wide)})

    def add_keys(self, hosted: HostedAgent, keys: Mapping[str, Any]) -> None:
        """Adds the keys. Their `permission` comes after the agent's rules, and does not replace them."""
        ours, theirs = (_rules(each.get("permission")) for each in (hosted.settings, keys))
        super().add_keys(hosted, keys)
        if ours and "permission" in keys:
            hosted.settings["permission"] = _followed_by(ours, theirs)
            if theirs.get("*", "deny") != "deny":
                hosted.caveats.append("in OpenCode the rule for `*` in its `permission` gives it every tool")

    def setting_warnings(self, settings: Mapping[str, Any]) -> Iterator[SettingWarning]:
        yield from super().setting_warnings(settings)
        yield from unknown_keys(settings, (*_KEYS, "permissions"), "OpenCode sends the model's provider")
        if "permissions" in settings:
            problem = "OpenCode 1 does not read `permissions`, so there it restricts nothing"
            yield SettingWarning("permissions", f"{problem}; both versions read `permission`")
        stops = "OpenCode does not start with"
        if "color" in settings and not _COLOR.fullmatch(str(settings["color"])):
            yield SettingWarning("color", f'{stops} this `color`; write one such as "#ff5733"')
        if not isinstance(settings.get("tools", {}), dict):
            yield SettingWarning("tools", f"{stops} a list of `tools`; use `permission`")
        rules = _rules(settings.get("permission")).values()
        if any(effect not in _EFFECTS for rule in rules for effect in _rules(rule).values()):
            yield SettingWarning("permission", f"{stops} this `permission`; each rule is allow, ask or deny")
        if isinstance(model := settings.get("model"), str) and "/" not in model:
            problem = "OpenCode cannot start this agent"
            yield SettingWarning("model", f"{problem}; write its `model` as provider/model")

    def hook_config(self, command: str, powershell: str) -> dict[str, Any]:
        """Gives nothing, since the plugin starts the script itself."""
        return {}

    def reply_event(self, agent: str, session: str, reply: str) -> dict[str, Any]:
        return {"session": session, "agent": agent, "run": "trial", "reply": reply}


def _all_rules(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Gives an agent's rules in their order, from the keys of every version and in the names of version 1."""
    switches, listed = settings.get("tools"), settings.get("permissions")
    pairs: list[tuple[str, Any]] = [
        (tool, "allow" if is_on else "deny") for tool, is_on in _rules(switches or {}).items()
    ]
    pairs += _rules(settings.get("permission")).items()
    for entry in map(_rules, listed if isinstance(listed, list) else ()):
        resource, effect = str(entry.get("resource", "*")), entry.get("effect")
        pairs.append((str(entry.get("action")), effect if resource == "*" else {resource: effect}))
    rules: dict[str, Any] = {}
    for tool, rule in pairs:
        name = _OTHER_NAMES.get(tool, tool)
        is_partial = isinstance(rule, dict) and name in rules
        rules = _followed_by(rules, {name: _rules(rules[name]) | rule if is_partial else rule})
    return rules


def _only(names: Sequence[str]) -> dict[str, Any]:
    """Gives the rules that allow these tools and no other."""
    return {"*": "deny", **{name: _READING | _NO_RESOURCES if name == "read" else "allow" for name in names}}


def _followed_by(rules: Mapping[str, Any], later: Mapping[str, Any]) -> dict[str, Any]:
    """Gives both sets of rules in an order in which the later ones win."""
    return {name: rule for name, rule in rules.items() if name not in later} | dict(later)


def _denies(rules: Mapping[str, Any], tool: str) -> bool:
    """Tells whether the last rule that fits a tool denies all of it."""
    fitting = [rule for pattern, rule in rules.items() if fnmatchcase(tool, str(pattern))]
    return bool(fitting) and fitting[-1] in ("deny", {"*": "deny"})


def _rules(permission: object) -> dict[str, Any]:
    """Gives a permission as a mapping. One word stands for every tool."""
    if isinstance(permission, dict):
        return dict(permission)
    return {} if permission is None else {"*": permission}
