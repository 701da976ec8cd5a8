"""The ways to ask for a contract's value and to read the reply: contractc, BAML and the bare schema."""

import json
import re
from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple

import jsonschema

from contractc import ir
from contractc.lowering.phrases import all_limits, limits_words, presence_words
from contractc.lowering.prompt.io_sections import output_block
from contractc.lowering.schema.json_schema import schema_for
from contractc.lowering.tables.contracts import registry_tables
from contractc.runtime.core.contract import Contract
from contractc.runtime.core.faults import retry_prompt
from contractc.runtime.replies import judge

_SEND_AGAIN = "Your reply is not valid. Correct it and send the whole reply again:"


class Refused(Exception):
    """A reply was not accepted. The argument is what the model is told."""


class Approach(NamedTuple):
    block: str
    read: Callable[[str], Any]  # raises `Refused`


def contractc(registry: ir.Registry, name: str) -> Approach:
    """Gives the agent's output block, and a reader that is `parse` with `repair=True`."""
    contract = Contract(registry_tables(registry), name)

    def read(reply: str) -> Any:
        verdict = judge(contract, reply, repair=True, quality=False)
        if not verdict.ok:
            raise Refused(retry_prompt(verdict.errors))
        return verdict.value

    return Approach(output_block(registry, name).strip(), read)


def bare_schema(registry: ir.Registry, name: str) -> Approach:
    """Gives the JSON Schema as the block, and a reader that validates the reply's first object."""
    schema = schema_for(registry.as_sent(name), "direct")
    validator = jsonschema.Draft202012Validator(schema, format_checker=jsonschema.FormatChecker())

    def read(reply: str) -> Any:
        try:
            value = json.JSONDecoder().raw_decode(reply, max(reply.find("{"), 0))[0]
        except ValueError as error:
            raise Refused(f"{_SEND_AGAIN}\n{error}") from None
        if errors := [f"{one.json_path}: {one.message[:200]}" for one in validator.iter_errors(value)]:
            raise Refused("\n".join([_SEND_AGAIN, *errors]))
        return value["result"] if registry.tasks[name].is_wrapped else value

    return Approach(f"Answer in JSON that is valid by this schema:\n{json.dumps(schema)}", read)


def baml(registry: ir.Registry, name: str) -> Approach:
    """Gives BAML's `ctx.output_format` for the same types, and its own parser as the reader."""
    from baml_py import BamlRuntime
    from baml_py.errors import BamlError

    runtime = BamlRuntime.from_files("baml_src", {"main.baml": _baml_source(registry.contract(name))}, {})
    context = runtime.create_context_manager()
    request = runtime.build_request_sync("Answer", {}, context, None, None, {}, False)  # it is never sent
    no_classes = ModuleType("no_classes")  # without generated classes, BAML gives plain data

    def read(reply: str) -> Any:
        try:
            return runtime.parse_llm_response(
                "Answer", reply, no_classes, no_classes, no_classes, False, context, None, None, {}
            )
        except BamlError as error:
            reasons = dict.fromkeys(re.findall(r'reason: "((?:[^"\\]|\\.)*)", causes: \[\]', str(error)))
            raise Refused("\n".join([_SEND_AGAIN, *(reason[:200] for reason in reasons)])) from None

    return Approach(request.body.json()["messages"][0]["content"], read)


def _baml_source(root: ir.Type) -> str:
    """Gives the types in BAML. Its prompt shows no limit or condition, so those join the descriptions."""
    declarations: dict[str, str] = {}

    def spelt(type_: ir.Type) -> str:
        match type_:
            case ir.Scalar():
                return {"integer": "int", "number": "float", "boolean": "bool"}.get(type_.kind, "string")
            case ir.Enum() if type_.name and any(type_.values.values()):
                values = (
                    f"{str(value).upper().replace(' ', '_')} @alias({json.dumps(value)}){_described(meaning)}"
                    for value, meaning in type_.values.items()
                )
                declarations[type_.name] = "\n".join([f"enum {type_.name} {{", *values, "}"])
                return type_.name
            case ir.Enum():
                return f"({' | '.join(map(json.dumps, type_.values))})"
            case ir.ListOf():
                return f"{spelt(type_.item)}[]"
            case ir.MapOf():
                return f"map<string, {spelt(type_.value)}>"
            case ir.Nullable():
                return f"{spelt(type_.value)}?"
            case ir.AnyOf():
                return f"({' | '.join(map(spelt, type_.members))})"
            case ir.Record() if type_.variants:
                return f"({' | '.join(map(spelt, ir.branches_of(type_).values()))})"
            case ir.Record():
                if type_.class_name not in declarations:
                    declarations[type_.class_name] = ""  # it may hold itself
                    lines = map(field_line, ir.members_of(type_))
                    declarations[type_.class_name] = "\n".join([f"class {type_.class_name} {{", *lines, "}"])
                return type_.class_name
        raise ValueError(f"BAML has no type for {type_.kind}")

    def field_line(member: ir.Member) -> str:
        field = member.forms[0].field
        notes = [*limits_words(all_limits(field.type)), *([presence_words(member)] if member.clauses else [])]
        words = ". ".join(filter(None, [", ".join(notes), field.description]))
        return f"{field.name} {spelt(field.type)}{'' if member.required else '?'}{_described(words)}"

    function = (
        f'function Answer() -> {spelt(root)} {{\nclient Unused\nprompt #"{{{{ ctx.output_format }}}}"#\n}}'
    )
    client = 'client<llm> Unused {\nprovider "openai-generic"\noptions {\nbase_url "http://127.0.0.1"\n}\n}'
    return "\n".join([*declarations.values(), client, function])


def _described(words: str) -> str:
    return f' @description(#"{words} "#)' if words else ""


APPROACHES = {"contractc": contractc, "baml": baml, "schema": bare_schema}
