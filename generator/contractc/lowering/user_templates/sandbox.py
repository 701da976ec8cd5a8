"""Jinja's sandbox, with limits on time and size, and with every failure placed in the template."""

import time
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sized
from typing import Any, cast

import jinja2
from jinja2 import nodes
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import missing
from jinja2.visitor import NodeTransformer

from contractc import ir
from contractc.diagnostics import CommandError, Location
from contractc.limits import MAX_BYTES
from contractc.runtime.core.wording import nearest, quoted, unknown
from contractc.templating import USER_SYNTAX, path_from

MAX_SECONDS = 5  # of processor time, for one file or region
_MAX_BITS = 10_000
_TOO_LONG = f"the text or list passes the limit of {MAX_BYTES >> 20} MB; make it shorter"
_TOO_LARGE = f"the number passes the limit of {_MAX_BITS:,} bits; make it smaller"


class _Failure(CommandError):
    """An error that is already placed in a template, so an outer template passes it on as it is."""


class _Undefined(jinja2.StrictUndefined):
    __slots__ = ()
    __repr__ = jinja2.StrictUndefined.__str__  # or else it would be printed inside a list

    @property
    def _undefined_message(self) -> str:
        name, holder = str(self._undefined_name), self._undefined_obj
        if self._undefined_hint or holder is missing:
            return super()._undefined_message
        if isinstance(holder, Mapping):
            return (
                unknown("key", name, list(map(str, holder))) if holder else f"there is no key {quoted(name)}"
            )
        kind = (
            "null"
            if holder is None
            else "a text"
            if isinstance(holder, str)
            else f"a {type(holder).__name__}"
        )
        return f"this is {kind}, which has no {quoted(name)}"


class _Metered(NodeTransformer):
    """Sends each loop and each `~` through a check, since Jinja has no hook for these."""

    def visit_For(self, node: nodes.For) -> nodes.Node:
        node.iter = _filtered(node.iter, " timed")
        return self.generic_visit(node)

    def visit_Concat(self, node: nodes.Concat) -> nodes.Node:
        return _filtered(self.generic_visit(node), " sized")


def _filtered(node: nodes.Node, name: str) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno, environment=node.environment)


class Sandbox(ImmutableSandboxedEnvironment):
    """Runs templates. It is immutable, so that no template can change what the next one gets."""

    intercepted_binops = frozenset({"+", "*", "**"})

    def __init__(
        self, files: Mapping[str, str], values: Mapping[str, Any], filters: Mapping[str, Callable[..., str]]
    ) -> None:
        loader = jinja2.FunctionLoader(lambda path: (files[path], path, None) if path in files else None)
        super().__init__(loader=loader, undefined=_Undefined, finalize=_printable, **USER_SYNTAX)
        self._files = files
        self._templates: dict[ir.Prose, jinja2.Template] = {}
        self._deadlines: list[float] = []  # one template may ask for the output block of another
        del self.filters["random"], self.globals["lipsum"]  # `check` needs the same text every time
        self.filters |= {**filters, " timed": self._timed, " sized": _sized}
        self.globals |= values

    def render(self, template: ir.Prose, values: Mapping[str, Any], entry: str) -> str:
        """Gives a template's text, or raises CommandError at its faulty line."""
        self._deadlines.append(time.process_time() + MAX_SECONDS)
        try:
            return _joined(self._compiled(template).generate(values))
        except _Failure:
            raise
        except Exception as error:  # a template can raise whatever Python can
            is_about_entry = entry and not isinstance(error, jinja2.TemplateSyntaxError)
            message = self._words(error, values) + (f" (for {entry})" if is_about_entry else "")
            raise _Failure.because(message, self._place(error, template.path)) from None
        finally:
            self._deadlines.pop()

    def _compiled(self, template: ir.Prose) -> jinja2.Template:
        """Gives the template from its text, since one that stands in the registry has no file of its own."""
        if template not in self._templates:
            code = self.compile(template.text, template.path, template.path)
            self._templates[template] = self.template_class.from_code(self, code, self.make_globals(None))
        return self._templates[template]

    def join_path(self, template: str, parent: str) -> str:
        return path_from(parent, template)

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        return cast(nodes.Template, _Metered().visit(super()._parse(source, name, filename)))

    def call(self, context: Context, callee: Any, /, *args: Any, **kwargs: Any) -> Any:
        self._check_time()
        return _sized(super().call(context, callee, *args, **kwargs))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" and isinstance(left, int) and left.bit_length() * right > _MAX_BITS:
            raise OverflowError(_TOO_LARGE)
        for repeated, count in ((left, right), (right, left)) if operator == "*" else ():
            if isinstance(repeated, Sized) and isinstance(count, int) and len(repeated) * count > MAX_BYTES:
                raise OverflowError(_TOO_LONG)
        return _sized(super().call_binop(context, operator, left, right))

    def _timed(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self._check_time()
            yield item

    def _check_time(self) -> None:
        if self._deadlines and time.process_time() > self._deadlines[0]:
            raise TimeoutError(
                f"the template passes the limit of {MAX_SECONDS} seconds; make its loops shorter"
            )

    def _words(self, error: Exception, values: Mapping[str, Any]) -> str:
        match error:
            case jinja2.TemplateSyntaxError():
                return f"not a valid template: {error.message}"
            case jinja2.TemplateNotFound():
                return f"cannot load {quoted(str(error.name))}; a template names another in full, in quotes"
            case jinja2.UndefinedError() if str(error).endswith("' is undefined"):
                name = str(error).split("'")[1]
                meant = nearest(name, [*values, *self.globals])
                advice = (
                    f"did you mean {quoted(meant)}?"
                    if meant
                    else "set it first, or under `vars` in `targets.templates`"
                )
                return f"unknown name {quoted(name)}; {advice}"
            case jinja2.exceptions.SecurityError():
                advice = "a template changes no list or mapping, so build a new one in a `namespace()`"
                return f"{str(error).rstrip('.')}; {advice}"
            case RecursionError():
                return "a macro or a template goes on calling itself; give it a case in which it ends"
            case MemoryError():
                return _TOO_LONG
            case UnicodeEncodeError():
                return "the text has half of a surrogate pair; write the character itself"
            case _:
                return str(error)

    def _place(self, error: Exception, path: str) -> Location:
        """Gives the place of an error, from the template lines that Jinja puts into the traceback."""
        frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        path, line = next((frame for frame in reversed(frames) if frame[0] in self._files), (path, 0))
        text = "".join(self._files[path].split("\n")[line - 1 : line])
        return Location(path, line, len(text) - len(text.lstrip()) + 1, text)


def _joined(stream: Iterator[str]) -> str:
    assert isinstance(stream, Generator)
    pieces, size = [], 0
    for piece in stream:
        pieces.append(piece)
        try:
            if (size := size + len(piece.encode())) > MAX_BYTES:
                raise OverflowError(_TOO_LONG)
        except (OverflowError, UnicodeEncodeError) as error:
            stream.throw(error)  # so that it is raised on the template's line
    return "".join(pieces)


def _sized(value: Any) -> Any:
    if isinstance(value, str | list | tuple) and len(value) > MAX_BYTES:
        raise OverflowError(_TOO_LONG)
    if isinstance(value, int) and value.bit_length() > _MAX_BITS:
        raise OverflowError(_TOO_LARGE)
    return value


def _printable(value: Any) -> Any:
    """Gives the value, unless Python would print it with its address, which differs from run to run."""
    if isinstance(value, Iterator):
        raise TypeError("this prints a sequence as it is; pass it through `join`, `json` or `python`")
    if callable(value) and not isinstance(value, jinja2.Undefined):
        raise TypeError('this prints a function; call it, or for a key of that name write x["items"]')
    return value
