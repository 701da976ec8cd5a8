"""The files that users' templates include, import or extend. They are read now, like every other source."""

from collections.abc import Iterable, Iterator

from contractc import ir
from contractc.diagnostics import Location
from contractc.frontend.sources import Sources


def read_template_files(templates: Iterable[ir.Prose], sources: Sources) -> None:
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
