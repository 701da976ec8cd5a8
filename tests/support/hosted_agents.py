"""A registry of one agent, and the settings that each host gets for it."""

import tomllib

import yaml

from contractc.hosts import HOSTS


def compile_agent(project, targets, others=(), **agent):
    agents = {"helper": {"description": "Helps.", **agent}, **dict(others)}
    roles = {"careful": {"allowed_tools": ["Read"]}}
    targets = {"schemas": False, "js": False, "python": False, **targets}
    registry = {"version": 1, "name": "desk", "targets": targets, "roles": roles, "agents": agents}
    return project.write("registry.yaml", registry).run("generate")


def settings(project, host, agent="helper"):
    text = project.read(f"{HOSTS[host].default_folder}/{HOSTS[host].agent_file.format(agent)}")
    return tomllib.loads(text) if host == "codex" else yaml.safe_load(text.split("---\n")[1])
