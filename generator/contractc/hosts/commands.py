"""Says where a host's hook files go, and which command starts the script."""

import posixpath
import re
import shlex

from contractc import ir
from contractc.hosts.host import Host
from contractc.names import kebab_case

SCRIPT = "enforce.py"
_PYTHON = re.compile(r"(.*[/\\ ])?(python[\d.]*|py)(\.exe)?( -[\d.A-Z]+)*")  # such as `py -3`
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
    """Gives the script's folder, which is named after the registry where two might share the one above."""
    return posixpath.normpath(f"{hooks.folder}/{host.script_folder.format(kebab_case(registry.name))}")


def shell_command(registry: ir.Registry, host: Host, hooks: ir.Hooks) -> str:
    """Gives the command for sh, and for a host that has one command for every system."""
    return " ".join(_shell_word(word, "\\") for word in _words(registry, host, hooks, hooks.launcher))


def powershell_command(registry: ir.Registry, host: Host, hooks: ir.Hooks) -> str:
    """Gives the command for Windows. Without `&`, PowerShell would take a quoted program for a string."""
    words = (_shell_word(word, "`") for word in _words(registry, host, hooks, hooks.windows_launcher))
    return re.sub(r"(?<!`)\$\{(\w+)\}", r"${env:\1}", " ".join(["&", *words]))


def script_in_command(registry: ir.Registry, host: Host, hooks: ir.Hooks) -> str:
    """Gives the script's path as `shell_command` spells it, by which our entries are told from the user's."""
    return _shell_word(_script(registry, host, hooks), "\\").removeprefix('"').removesuffix('"')


def _script(registry: ir.Registry, host: Host, hooks: ir.Hooks) -> str:
    return posixpath.normpath(f"{below_project(script_folder(registry, host, hooks))}/{SCRIPT}")


def _words(registry: ir.Registry, host: Host, hooks: ir.Hooks, launcher: tuple[str, ...]) -> list[str]:
    script = _script(registry, host, hooks)
    if hooks.is_packaged:
        return [*launcher, f"{host.package_root}/hooks/{SCRIPT}"]
    if _PYTHON.fullmatch(" ".join(launcher)):
        return [*launcher, "-c", _FIND_AND_RUN, host.project_root, script]
    return [*launcher, f"{host.project_root}/{script}"]


def climb(path: str) -> int:
    """Gives the number of folders by which a normalised path leaves the registry's."""
    return path.split("/").count("..")


def below_project(path: str) -> str:
    """Gives the path from the project's top, which is taken to be where the path stops climbing."""
    return "/".join(path.split("/")[climb(path) :]) or "."


def _shell_word(word: str, escape: str) -> str:
    """Gives the word in quotes if it needs them, so that the shell expands `${NAME}` and nothing else."""
    escaped = re.sub(rf'["`{re.escape(escape)}]|\$(?!\{{\w+\}})', lambda found: escape + found[0], word)
    return word if shlex.quote(word) == word else f'"{escaped}"'
