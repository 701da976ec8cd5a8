"""One fleet of review agents, written for contractc and for each peer.

Every agent returns findings with fifteen common fields and two of its own.
"""

import json
from pathlib import Path
from typing import Any, NamedTuple

import yaml

BAML_VERSION = "0.226.3"
SEVERITIES = ["critical", "high", "medium", "low"]


class Field(NamedTuple):
    name: str
    kind: str = "text"
    required: bool = False


class Spelling(NamedTuple):
    registry: dict[str, Any]
    json_schema: dict[str, Any]
    baml: str


def _everywhere(schema: dict[str, Any], baml: str) -> Spelling:
    return Spelling(schema, schema, baml)


KINDS = {
    "text": _everywhere({"type": "string"}, "string"),
    "line": _everywhere({"type": "integer", "minimum": 1}, "int"),
    "count": _everywhere({"type": "integer"}, "int"),
    "score": _everywhere({"type": "number"}, "float"),
    "flag": _everywhere({"type": "boolean"}, "bool"),
    "texts": Spelling({"type": ["string"]}, {"type": "array", "items": {"type": "string"}}, "string[]"),
    "severity": Spelling({"type": "Severity"}, {"type": "string", "enum": SEVERITIES}, "Severity"),
}
COMMON = [
    *(Field(name, required=True) for name in ("id", "file", "title", "description")),
    Field("line_start", "line", required=True),
    Field("line_end", "line"),
    Field("severity", "severity", required=True),
    Field("confidence", "score", required=True),
    Field("cross_file_refs", "texts"),
    *map(Field, ("origin", "evidence", "suggestion", "claude_md_rule", "suggested_fix_code")),
]
TOTALS = [Field("complete", "flag", required=True), Field("total_seen", "count", required=True)]


def own_fields(agent: int) -> list[Field]:
    return [Field(f"detail_{agent}", required=True), Field(f"note_{agent}")]


def registry(size: int) -> str:
    def fields(members: list[Field]) -> dict[str, Any]:
        return {name: {**KINDS[kind].registry, "required": required} for name, kind, required in members}

    types = {
        "Severity": {"enum": SEVERITIES},
        "Finding": {
            "discriminator": "dimension",
            "fields": fields([Field("dimension", required=True), *COMMON]),
            "variants": {f"topic_{n}": {"fields": fields(own_fields(n))} for n in range(size)},
        },
        "Findings": {"fields": {"findings": {"type": ["Finding"], "required": True}, **fields(TOTALS)}},
    }
    shared = {"tools": ["Read", "Grep"], "prompt": "reviewer.md", "returns": "Findings"}
    agents = {
        f"reviewer-{n}": {"description": f"Looks into topic {n}.", **shared, "variants": [f"topic_{n}"]}
        for n in range(size)
    }
    whole = {"version": 1, "name": "fleet", "types": types, "agents": agents}
    # Through JSON, so that what the agents share is written out for each and not as an alias.
    return yaml.safe_dump(json.loads(json.dumps(whole)), sort_keys=False, default_flow_style=None)


def json_schema(size: int) -> str:
    def record(first: str, schema: dict[str, Any], members: list[Field]) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": {first: schema, **{name: KINDS[kind].json_schema for name, kind, _ in members}},
            "required": [first, *(member.name for member in members if member.required)],
            "additionalProperties": False,
        }

    definitions = {}
    for n in range(size):
        topic = {"type": "string", "enum": [f"topic_{n}"]}
        definitions[f"Finding{n}"] = record("dimension", topic, COMMON + own_fields(n))
        findings = {"type": "array", "items": {"$ref": f"#/$defs/Finding{n}"}}
        definitions[f"Findings{n}"] = record("findings", findings, TOTALS)
    return json.dumps({"$defs": definitions})


def baml(size: int) -> str:
    def block(head: str, *lines: str) -> str:
        return "\n  ".join([f"{head} {{", *lines]) + "\n}\n"

    def fields(members: list[Field]) -> list[str]:
        return [f"{name} {KINDS[kind].baml}{'' if required else '?'}" for name, kind, required in members]

    parts = [
        block(
            f"generator {name}",
            f'output_type "{kind}"',
            f'output_dir "../{name}"',
            f'version "{BAML_VERSION}"',
        )
        for name, kind in {"python": "python/pydantic", "typescript": "typescript"}.items()
    ]
    parts.append(f"type Severity = {' | '.join(map(json.dumps, SEVERITIES))}\n")
    call = ('client "anthropic/unused"', 'prompt #"{{ change }} {{ ctx.output_format }}"#')
    for n in range(size):
        parts += [
            block(f"class Finding{n}", f'dimension "topic_{n}"', *fields(COMMON + own_fields(n))),
            block(f"class Findings{n}", f"findings Finding{n}[]", *fields(TOTALS)),
            block(f"function Reviewer{n}(change: string) -> Findings{n}", *call),
        ]
    return "".join(parts)


def reply(count: int) -> str:
    """Gives a reply that the first agent might send."""
    findings = [
        {
            "id": f"leak-{n}",
            "file": f"store/shard_{n}.py",
            "line_start": 10 + n,
            "line_end": 14 + n,
            "title": "The handle is never closed",
            "description": "An early return skips the call that closes the handle, so it leaks. " * 5,
            "severity": SEVERITIES[n % 4],
            "confidence": 60 + n % 40,
            "dimension": "topic_0",
            "evidence": "if not rows: return []  # before handle.close()",
            "suggestion": "Open it in a with block.",
            "cross_file_refs": ["store/pool.py"],
            "detail_0": "The pool runs dry under load.",
        }
        for n in range(count)
    ]
    return json.dumps({"findings": findings, "complete": True, "total_seen": count})


def write(size: int, folder: Path) -> Path:
    for path, text in {
        "ours/registry.yaml": registry(size),
        "ours/reviewer.md": "Look into the change.\n",
        "baml/baml_src/fleet.baml": baml(size),
        "schema.json": json_schema(size),
        **{f"reply-{count}.json": reply(count) for count in (20, 2_000, 20_000)},
    }.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return folder
