"""The command that starts the hook script, written so that sh and PowerShell read it alike."""

import posixpath
import re
import shlex

from contractc import ir
from contractc.hosts.host import Host
from contractc.names import kebab_case

SCRIPT = "enforce.py"
_PYTHON = re.compile(r"(.*[/\\])?(python[\d.]*|py)(\.exe)?")
# A host may be started in any folder of a project, and does not say where the top is.
# The working folder leaves `sys.path` first, so that no file there can pass for a standard module.
_FIND_AND_RUN = (
    "import sys; del sys.path[0]; import pathlib, runpy; start = pathlib.Path(sys.argv[1]).absolute(); "
    "top = next((p for p in (start, *start.parents) if (p / sys.argv[2]).exists()), start); "
    "runpy.run_path(str(top / sys.argv[2]), run_name='__main__')"
)


def hooks_file(registry: ir.Registry, host: Host, hooks: ir.Hooks) -> str:
    return posixpath.normpath(f"{hooks.folder}/{host.hooks_file.format(kebab_case(registry.name))}")


def script_folder(registry: ir.Registry, host: Host, hooks: ir.Hooks) -> str:
    """It is named after the registry wherever two registries might share the folder above."""
    return posixpath.normpath(f"{hooks.folder}/{host.script_folder.format(kebab_case(registry.name))}")


def shell_command(registry: ir.Registry, host: Host, hooks: ir.Hooks) -> str:
    script = posixpath.normpath(f"{below_project(script_folder(registry, host, hooks))}/{SCRIPT}")
    if hooks.is_packaged:
        words = [*hooks.launcher, f"{host.package_root}/hooks/{SCRIPT}"]
    elif _PYTHON.fullmatch(hooks.launcher[-1]):
        words = [*hooks.launcher, "-c", _FIND_AND_RUN, host.project_root, script]
    else:
        words = [*hooks.launcher, f"{host.project_root}/{script}"]
    return " ".join(map(_shell_word, words))


def climb(path: str) -> int:
    return path.split("/").count("..")


def below_project(path: str) -> str:
    """Where a path climbs out of the registry's folder, the project is taken to be where it stops."""
    return "/".join(path.split("/")[climb(path) :]) or "."


def _shell_word(word: str) -> str:
    """Quoted so that `${NAME}` is still expanded, and nothing else."""
    escaped = re.sub(r'["\\`]|\$(?!\{\w+\})', r"\\\g<0>", word)
    return word if shlex.quote(word) == word else f'"{escaped}"'
