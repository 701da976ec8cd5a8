"""A JSON Schema as registry types, with a list of all that they cannot say."""

from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any

from contractc.diagnostics import CommandError, Diagnostic, Location, Problems
from contractc.importer.draft import Draft
from contractc.importer.schemas.converting import Converter
from contractc.importer.schemas.document import SchemaFile
from contractc.importer.schemas.losses import Losses
from contractc.importer.schemas.naming import Spec, numbered
from contractc.importer.schemas.pruning import prune
from contractc.names import pascal_case


def add_types(draft: Draft, text: str, path: str, problems: Problems) -> list[str]:
    """Adds the types that the draft lacks and returns their names, or raises CommandError with the cause."""
    losses = Losses()
    stem = PurePosixPath(path).stem.removesuffix(".schema")
    types = Converter(SchemaFile(text, path), losses).convert(stem)
    prune(types, draft, losses)
    if not types:
        causes = losses.messages() or ["it declares no type"]
        raise CommandError(Diagnostic("error", cause) for cause in causes)
    added = list(_place(types, draft, losses))
    for message in losses.messages():
        problems.warn(Location(path), "import_loss", message)
    return added


def _place(types: Mapping[str, Spec], draft: Draft, losses: Losses) -> Iterator[str]:
    """Each type comes after those that it names. One that is there already is used as it is."""
    classes = set(map(pascal_case, draft.types))
    placed: dict[str, str] = {}
    for wanted, spec in types.items():
        entry = _renamed(spec, placed)
        for name in numbered(wanted):
            is_free = name.casefold() not in draft.names and pascal_case(name) not in classes
            if is_free or draft.types.get(name) == entry:
                break
        placed[wanted] = name
        if is_free:
            if name != wanted:
                losses.note(wanted, f"the registry has that name for something else, so this is {name}")
            classes.add(pascal_case(name))
            draft.add("types", name, entry)
            yield name


def _renamed(spec: Spec, names: Mapping[str, str]) -> Spec:
    def reference(type_: Any) -> Any:
        return [reference(type_[0])] if isinstance(type_, list) else names.get(type_, type_)

    renamed = {**spec, "type": reference(spec["type"])} if "type" in spec else dict(spec)
    for key in spec.keys() & {"fields", "variants"}:
        renamed[key] = {name: _renamed(member, names) for name, member in spec[key].items()}
    return renamed
