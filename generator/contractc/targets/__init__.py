"""One module per target. Each has `render(build, folder)`, which prints the IR and decides nothing."""

from importlib import import_module

from contractc.lowering.schema.provider_limits import check_provider_limits
from contractc.targets import templates
from contractc.targets.build import Build
from contractc.workspace.outputs import Output


def render_all(build: Build) -> list[Output]:
    check_provider_limits(build.registry, build.problems)
    outputs: list[Output] = []
    for name, folder in build.registry.targets.paths.items():
        outputs += import_module(f"contractc.targets.{name}").render(build, folder)
    outputs += templates.render(build)
    build.problems.raise_errors()
    return outputs
