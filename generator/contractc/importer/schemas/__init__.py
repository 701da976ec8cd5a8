"""A JSON Schema as registry types, with a list of all that they cannot say."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from contractc.diagnostics import CommandError, Diagnostic, Location
from contractc.importer.draft import Draft
from contractc.importer.schemas.converting import Converter
from contractc.importer.schemas.definitions import define_all
from contractc.importer.schemas.files import SchemaFiles
from contractc.importer.schemas.naming import NewType, Remark
from contractc.importer.schemas.placing import existing_names, free_names, written
from contractc.importer.schemas.pruning import prune, why_not_returnable
from contractc.importer.schemas.shortening import shortened

LOSS = "import_loss"


class Imported(NamedTuple):
    names: list[str]  # of the types that the draft lacked
    warnings: list[Diagnostic]
    was_open: bool  # some object allowed keys that it did not declare


def add_types(draft: Draft, text: str, path: str, is_strict: bool) -> Imported:
    """Adds a schema file's types to the draft, or raises CommandError with the cause and adds nothing."""
    types = _types_that_compile(draft, text, path)
    existing = existing_names(types, draft.types)
    new = free_names([type_ for type_ in types if type_ not in existing], draft.names, draft.types)
    names = existing | new
    for type_, name in new.items():
        if type_.is_named and name != type_.wanted_name:
            type_.remarks.append(
                Remark("import_note", (), f"something else has the name {type_.wanted_name}")
            )
    warnings = list(_warnings({type_: names[type_] for type_ in types}, path))
    if is_strict and (
        losses := [found._replace(severity="error") for found in warnings if found.code == LOSS]
    ):
        raise CommandError(losses)
    draft.add_types({name: written(type_.spec, names) for type_, name in new.items()}, shortened(new, names))
    return Imported(list(new.values()), warnings, any(type_.was_open for type_ in new))


def _types_that_compile(draft: Draft, text: str, path: str, makes_variants: bool = True) -> list[NewType]:
    types = define_all(Converter(SchemaFiles(draft.disk, path, text), makes_variants))
    if not types:
        raise CommandError.because("it is not a JSON Schema: it has no `type`, `properties` or `$defs`")
    has_variants = any("variants" in type_.spec for type_ in types)
    try:
        prune(types, draft)
        reason = why_not_returnable(types, draft)
    except CommandError as refusal:
        if not has_variants:
            raise
        reason = str(refusal)
    if reason and has_variants:
        # Variants have rules on their names and shared fields, which an `any_of` of records is free of.
        return _types_that_compile(draft, text, path, makes_variants=False)
    if reason:
        types[0].remarks.append(Remark("import_loss", (), f"no agent can return it: {reason}"))
    return types


def _warnings(names: Mapping[NewType, str], path: str) -> Iterator[Diagnostic]:
    """Gives each remark once, after the names of all the fields that it is about."""
    places: dict[Remark, dict[str, None]] = {}
    for type_, name in names.items():
        for remark in type_.remarks:
            places.setdefault(remark._replace(path=()), {})[".".join([name, *remark.path])] = None
    for (code, _, text), labels in places.items():
        yield Diagnostic("warning", f"{', '.join(labels)}: {text}", Location(path), code)
