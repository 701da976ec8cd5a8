# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""Holds what goes to an agent, and what comes back, against its contracts.

`enforcer` decides. Each host has a module that only reads its events and writes its answers, and a generated
package holds just those of its own hosts.
"""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from ..tables import Tables
from .enforcer import Answer, Settings


def answer(tables: Tables, settings: Settings, event: Mapping[str, Any]) -> Answer:
    given = {key: value for key, value in event.items() if value is not None}
    found: Answer = import_module(f".{settings['host']}", __package__).answer(tables, settings, given)
    return found
