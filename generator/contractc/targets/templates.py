"""What users ask for in their own files: the text of their templates, and the ready-made tables."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from contractc import ir
from contractc.caching import cached_on_node
from contractc.diagnostics import CommandError
from contractc.lowering.prompt.io_sections import output_block
from contractc.lowering.reference.regions import ready_made
from contractc.targets.build import Build
from contractc.workspace.outputs import File, Managed, Output, RegionText

_NAME = "{name}"


def render(build: Build) -> Iterator[Output]:
    registry = build.registry
    for page in registry.targets.docs_inline:
        yield Managed(page.path, "markdown", {}, page.at, on_demand=partial(ready_made, registry))
    for template in registry.targets.templates:
        try:
            yield from _outputs(registry, template)
        except CommandError as refusal:  # the other templates may have errors of their own
            build.problems.extend(refusal.diagnostics)


def typed_regions(registry: ir.Registry, prose: ir.Prose | None) -> RegionText:
    """Gives the texts of the regions that an author typed into a prompt or a skill, for a copy of it."""

    def text_of(region: str) -> str | None:
        templates = (template for template in registry.targets.templates if template.region)
        for output in (output for template in templates for output in _outputs(registry, template)):
            if prose and isinstance(output, Managed) and output.path == prose.path and region in output.typed:
                return output.typed[region]
        return ready_made(registry, region)

    return text_of


@cached_on_node
def _outputs(registry: ir.Registry, template: ir.Template) -> list[Output]:
    # Only a registry with templates pays for the sandbox.
    from contractc.lowering.resolved import resolved
    from contractc.lowering.user_templates import fill_template

    def output(name: str, values: dict[str, Any], entry: str = "") -> Output | None:
        text = fill_template(registry, template.source, {**template.vars, **values}, output_block, entry)
        path = template.path.replace(_NAME, name)
        is_skipped = bool(entry) and not text.strip()  # by writing nothing, a template passes over an entry
        if template.region:
            return Managed(
                path, "text", {}, template.at, typed={template.region: text}, is_optional=is_skipped
            )
        return (
            None
            if is_skipped
            else File(path, text, template.at, has_own_layout=True, source=template.source.path)
        )

    _check_placeholder(template)
    if template.each:
        noun = template.each.removesuffix("s")
        entries = resolved(registry)[template.each].items()
        outputs = [output(name, {noun: entry}, f'{noun} "{name}"') for name, entry in entries]
    else:
        outputs = [output("", {})]
    return [one for one in outputs if one]


def _check_placeholder(template: ir.Template) -> None:
    has_placeholder = _NAME in template.path
    if template.each and not has_placeholder:
        message = f"with `each`, every entry needs a file of its own; put {_NAME} in `path`"
        raise CommandError.because(message, template.at)
    if has_placeholder and not template.each:
        message = f"{_NAME} stands for the name of an entry; add `each: agents` or `each: types`"
        raise CommandError.because(message, template.at)
