"""What a provider is reported to refuse or to handle badly, though its documentation allows it."""

from collections import Counter
from collections.abc import Iterator

from contractc import ir
from contractc.caching import cached_on_node
from contractc.lowering.schema.json_schema import schema_for
from contractc.lowering.schema.places import places_in
from contractc.runtime.core.wording import listed, quoted

_MOST_GEMINI_ITEMS = 1_000


@cached_on_node
def provider_warnings(type_: ir.Type, profile: str) -> list[tuple[str, str]]:
    """Gives the code and the message of each warning, worded to follow the schema's name."""
    check = {"anthropic-strict": _anthropic, "openai-strict": _openai, "gemini": _gemini}.get(profile)
    return list(dict.fromkeys(check(type_))) if check else []


def _texts(type_: ir.Type) -> Iterator[list[str]]:
    enums = (one for one in ir.types_in(type_) if isinstance(one, ir.Enum))
    return ([value for value in enum.values if isinstance(value, str)] for enum in enums)


def _anthropic(type_: ir.Type) -> Iterator[tuple[str, str]]:
    for values in _texts(type_):
        times = Counter(value.casefold() for value in values)
        if alike := listed(quoted(value) for value in values if times[value.casefold()] > 1):
            yield "enum_case", f"has the values {alike}, and Anthropic may answer in either case; rename one"


def _openai(type_: ir.Type) -> Iterator[tuple[str, str]]:
    for value in (value for values in _texts(type_) for value in values if '"' in value):
        yield "enum_quote", f"has the value {quoted(value)}, and OpenAI may refuse its quotes; remove them"
    for place in places_in(schema_for(type_, "openai-strict")):
        objects = (branch.get("properties") for branch in place.schema.get("anyOf", ()))
        firsts = (next(iter(properties.items())) for properties in objects if properties)
        times = Counter((key, repr(schema.get("enum", schema.get("const")))) for key, schema in firsts)
        for key in (key for (key, _), count in times.items() if count > 1):
            problem = f"has a union whose records start with {quoted(key)}, which OpenAI may refuse"
            yield "same_first_field", f"{problem}; start each with another field"


def _gemini(type_: ir.Type) -> Iterator[tuple[str, str]]:
    total = sum(place.schema.get("maxItems", 0) for place in places_in(schema_for(type_, "gemini")))
    if total >= _MOST_GEMINI_ITEMS:
        problem = f"has `max_items` that add up to {total:,}, and Gemini may refuse {_MOST_GEMINI_ITEMS:,}"
        yield "many_items", f"{problem}; lower them, or remove the largest"
