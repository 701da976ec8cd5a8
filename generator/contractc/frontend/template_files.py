"""Users' templates, and the files that they include, import or extend."""

from collections.abc import Iterable, Iterator

from contractc import ir
from contractc.diagnostics import Location, Problems
from contractc.frontend.sources import Sources, path_at
from contractc.yaml12 import Node


def resolve_template(node: Node, sources: Sources, problems: Problems) -> ir.Template | None:
    """Gives an entry of `targets.templates`, or None if it is at fault."""
    if len(node.entries.keys() & {"template", "text"}) != 1:
        problems.error(node.place_of("text"), "give either `template`, which names a file, or its `text`")
    text, path_node = node.get("text"), node.get("path")
    source = _in_place(text) if text else sources.prose_at(node.get("template"))
    path = path_at(path_node, problems) if path_node else None
    if source is None or path is None:
        return None
    return ir.Template(
        source=source,
        text=node.plain("text", source.text),
        path=path,
        each=node.plain("each"),
        region=node.plain("region"),
        vars=node.plain("vars", {}),
        at=node.at,
    )


def _in_place(text: Node) -> ir.Prose:
    """Gives a template that the registry holds, after empty comments that keep its line numbers."""
    starts_below = text.at.source_line[text.at.column - 1 :].startswith(("|", ">"))
    return ir.Prose(
        text.at.path, "{##}\n" * (text.at.line - 1 + starts_below) + text.value.removesuffix("\n") + "\n"
    )


def read_template_files(templates: Iterable[ir.Prose], sources: Sources) -> None:
    """Reads each file that the templates name, and each that those name."""
    found = list(dict.fromkeys(templates))
    for template in found:  # it grows as it is read
        for path, at, may_be_missing in _named_in(template):
            other = sources.prose(path, at, may_be_missing=may_be_missing)
            if other and other not in found:
                found.append(other)


def _named_in(template: ir.Prose) -> Iterator[tuple[str, Location, bool]]:
    import jinja2  # most registries have no template, and most commands fill none
    from jinja2 import nodes

    from contractc.templating import USER_SYNTAX, path_from

    try:
        tree = jinja2.Environment(**USER_SYNTAX).parse(template.text)
    except (jinja2.TemplateSyntaxError, RecursionError):
        return  # filling it reports that, and a command that fills none need not stop
    lines = template.text.split("\n")
    kinds = (nodes.Extends, nodes.Include, nodes.Import, nodes.FromImport)
    for node in tree.find_all(kinds):
        assert isinstance(node, kinds)
        at = Location(template.path, node.lineno, 1, lines[node.lineno - 1])
        name = node.template
        if isinstance(name, nodes.Const) and isinstance(name.value, str):
            yield path_from(template.path, name.value), at, getattr(node, "ignore_missing", False)
