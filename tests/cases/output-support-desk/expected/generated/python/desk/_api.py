# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""The package's functions, with the class that each name gives, and the registry as data for them."""

import sys
import typing
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict, TypeVar, Unpack, overload

from . import models
from ._runtime import unpack_block, unpack_schema
from ._runtime import Checked
from ._runtime import Instance, Result
from ._runtime import PydanticPackage
from ._runtime import Catalog, Tables
from ._runtime import AgentRow
from ._runtime import Conversation, ParseOptions
from ._runtime import Prompts, whole_prompt
from ._runtime import partial_value
from ._runtime import Step

AGENTS: dict[str, AgentRow] = {
  "billing": {
    "agent_type": "billing",
    "host": "claude",
    "description": "Use when: a message is about money",
    "tools": ["Read"],
    "model": None,
    "effort": None,
    "color": None,
    "receives": None,
    "returns": "Requests",
    "meta": {},
  },
}

_TABLES: Tables = {
  "types": {
    "Request": {
      "kind": "record",
      "name": "Request",
      "fields": {
        "topic": {
          "type": {
            "kind": "enum",
            "values": ["refund", "invoice", "defect"],
            "expected": "\"refund\", \"invoice\" or \"defect\"",
          },
          "required": True,
        },
        "title": {
          "type": {
            "kind": "string",
            "style": "line",
            "rules": [["<=", 60, "max_length", "at most 60 characters"]],
          },
          "required": True,
        },
        "urgency": {"type": "Urgency", "required": True},
        "due": {
          "type": {"kind": "string"},
          "required_when": [
            {"tests": [{"field": "urgency", "values": ["now"]}], "words": "urgency is \"now\""},
          ],
        },
        "order": {
          "type": {"kind": "string", "pattern": {"ecma": "^[0-9]{6}$", "python": "(?a)^[0-9]{6}\\Z"}},
        },
        "sorter": {"type": {"kind": "string"}, "injected": "agent"},
      },
      "discriminator": "topic",
      "variants": {
        "refund": {
          "noun": "a refund request",
          "fields": {
            "order": {
              "type": {"kind": "string", "pattern": {"ecma": "^[0-9]{6}$", "python": "(?a)^[0-9]{6}\\Z"}},
              "required": True,
            },
            "amount": {
              "type": {
                "kind": "number",
                "rules": [[">=", 0, "minimum"]],
                "expected": "a number of at least 0",
              },
              "required": True,
            },
          },
        },
        "invoice": {
          "noun": "an invoice request",
          "fields": {
            "order": {
              "type": {"kind": "string", "pattern": {"ecma": "^[0-9]{6}$", "python": "(?a)^[0-9]{6}\\Z"}},
              "required": True,
            },
          },
        },
        "defect": {"noun": "a defect request"},
      },
      "stamped": True,
    },
    "Requests": {
      "kind": "record",
      "name": "Requests",
      "fields": {"requests": {"type": {"kind": "list", "of": "Request"}, "required": True}},
    },
    "Urgency": {"kind": "enum", "values": ["now", "later"], "expected": "\"now\" or \"later\""},
  },
  "replies": {
    "billing": {
      "agent": "billing",
      "type": "Requests",
      "tags": {
        "Request": {"kind": "enum", "values": ["refund", "invoice"], "expected": "\"refund\" or \"invoice\""},
      },
    },
  },
  "agents": {
    "billing": {"returns": ["billing"]},
  },
  "loops": {},
  "formats": {},
  "styles": {
    "line": {"[\\n\\r\\v\\f\\u0085\\u2028\\u2029]": "write it on one line, with no line break"},
  },
}

_PROMPTS: Prompts = None


@cache
def _catalog() -> Catalog:
    return {
      "profiles": [
        "direct", "portable", "openai-strict",
      ],
      "setting": "targets.schemas",
      "schemas": {
        "billing": {
          "direct": {
            "type": "object",
            "properties": {
              "...": ["Requests"],
              "requests": {
                "type": "array",
                "items": {
                  "description": "One thing that the customer asks for.",
                  "type": "object",
                  "properties": {
                    "...": ["Request"],
                    "topic": {"type": "string", "enum": ["refund", "invoice"]},
                    "due": {"type": "string"},
                    "order": {"type": "string", "pattern": "^[0-9]{6}$"},
                    "amount": {
                      "description": "Required when `topic` is \"refund\", and only then.",
                      "type": "number",
                      "minimum": 0,
                    },
                    "sorter": None,
                  },
                  "required": ["topic", "title", "urgency", "order"],
                  "additionalProperties": False,
                  "allOf": [
                    {
                      "if": {"properties": {"urgency": {"enum": ["now"]}}, "required": ["urgency"]},
                      "then": {"properties": {"due": True}, "required": ["due"]},
                    },
                    {
                      "if": {"properties": {"topic": {"enum": ["refund"]}}, "required": ["topic"]},
                      "then": {"properties": {"amount": True}, "required": ["amount"]},
                      "else": {"properties": {"amount": False}},
                    },
                  ],
                },
              },
            },
            "required": ["requests"],
            "additionalProperties": False,
          },
          "portable": {
            "type": "object",
            "properties": {
              "...": ["Requests"],
              "requests": {
                "type": "array",
                "items": {
                  "description": "One thing that the customer asks for.",
                  "type": "object",
                  "properties": {
                    "...": ["Request"],
                    "topic": {"type": "string", "enum": ["refund", "invoice"]},
                    "order": {"type": "string", "pattern": "^[0-9]{6}$"},
                    "amount": {
                      "description": "Required when `topic` is \"refund\", and only then.",
                      "type": "number",
                      "minimum": 0,
                    },
                    "sorter": None,
                  },
                  "required": ["topic", "title", "urgency", "order"],
                  "additionalProperties": False,
                },
              },
            },
            "required": ["requests"],
            "additionalProperties": False,
          },
          "openai-strict": {
            "type": "object",
            "properties": {
              "...": ["Requests"],
              "requests": {
                "type": "array",
                "items": {
                  "description": "One thing that the customer asks for.",
                  "anyOf": [
                    {
                      "type": "object",
                      "properties": {
                        "...": ["Request", "Request[refund]"],
                        "topic": {"type": "string", "enum": ["refund"]},
                        "order": {"type": "string", "pattern": "^[0-9]{6}$"},
                        "sorter": None,
                      },
                      "required": "all",
                      "additionalProperties": False,
                    },
                    {
                      "type": "object",
                      "properties": {
                        "...": ["Request"],
                        "topic": {"type": "string", "enum": ["invoice"]},
                        "order": {"type": "string", "pattern": "^[0-9]{6}$"},
                        "sorter": None,
                      },
                      "required": "all",
                      "additionalProperties": False,
                    },
                  ],
                },
              },
            },
            "required": "all",
            "additionalProperties": False,
          },
        },
        "Urgency": {
          "direct portable openai-strict": {
            "description": "\"now\": The customer cannot work. \"later\": There is a way around it.",
            "type": "string",
            "enum": ["now", "later"],
          },
        },
        "Request": {
          "direct portable": {
            "description": "One thing that the customer asks for.",
            "type": "object",
            "properties": {"...": ["Request", "Request[]"]},
            "required": ["topic", "title", "urgency"],
            "additionalProperties": False,
          },
          "openai-strict": {
            "description": "One thing that the customer asks for.",
            "type": "object",
            "properties": {"...": ["Request", "Request[]"]},
            "required": "all",
            "additionalProperties": False,
          },
        },
        "Requests": {
          "direct portable": {
            "type": "object",
            "properties": {"...": ["Requests"]},
            "required": ["requests"],
            "additionalProperties": False,
          },
          "openai-strict": {
            "type": "object",
            "properties": {"...": ["Requests"]},
            "required": "all",
            "additionalProperties": False,
          },
        },
      },
      "field_schemas": {
        "Request": {
          "topic": {"direct portable openai-strict": {"type": "string", "enum": ["refund", "invoice", "defect"]}},
          "title": {
            "direct": {
              "description": "One line.",
              "type": "string",
              "not": {"pattern": "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]"},
              "maxLength": 60,
            },
            "portable": {"description": "One line.", "type": "string", "maxLength": 60},
            "openai-strict": {"description": "One line. At most 60 characters.", "type": "string"},
          },
          "urgency": {
            "direct portable openai-strict": {
              "description": "\"now\": The customer cannot work. \"later\": There is a way around it.",
              "type": "string",
              "enum": ["now", "later"],
            },
          },
          "due": {
            "direct portable": {"description": "Required when `urgency` is \"now\".", "type": "string"},
            "openai-strict": {
              "description": "Required when `urgency` is \"now\".",
              "anyOf": [{"type": "string"}, {"type": "null"}],
            },
          },
          "order": {
            "direct portable": {
              "description": "Required when `topic` is \"refund\" or \"invoice\".",
              "type": "string",
              "pattern": "^[0-9]{6}$",
            },
            "openai-strict": {
              "description": "Required when `topic` is \"refund\" or \"invoice\".",
              "anyOf": [{"type": "string", "pattern": "^[0-9]{6}$"}, {"type": "null"}],
            },
          },
          "sorter": {
            "direct portable": {"type": "string"},
            "openai-strict": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          },
        },
        "Request[refund]": {"amount": {"direct portable openai-strict": {"type": "number", "minimum": 0}}},
        "Request[]": {
          "amount": {
            "direct portable": {
              "description": "Required when `topic` is \"refund\", and only then.",
              "type": "number",
              "minimum": 0,
            },
            "openai-strict": {
              "description": "Required when `topic` is \"refund\", and only then.",
              "anyOf": [{"type": "number", "minimum": 0}, {"type": "null"}],
            },
          },
        },
        "Requests": {
          "requests": {
            "direct": {
              "type": "array",
              "items": {
                "description": "One thing that the customer asks for.",
                "type": "object",
                "properties": {
                  "...": ["Request", "Request[]"],
                  "due": {"type": "string"},
                  "order": {"type": "string", "pattern": "^[0-9]{6}$"},
                },
                "required": ["topic", "title", "urgency"],
                "additionalProperties": False,
                "allOf": [
                  {
                    "if": {"properties": {"urgency": {"enum": ["now"]}}, "required": ["urgency"]},
                    "then": {"properties": {"due": True}, "required": ["due"]},
                  },
                  {
                    "if": {"properties": {"topic": {"enum": ["refund", "invoice"]}}, "required": ["topic"]},
                    "then": {"properties": {"order": True}, "required": ["order"]},
                  },
                  {
                    "if": {"properties": {"topic": {"enum": ["refund"]}}, "required": ["topic"]},
                    "then": {"properties": {"amount": True}, "required": ["amount"]},
                    "else": {"properties": {"amount": False}},
                  },
                ],
              },
            },
            "portable": {
              "type": "array",
              "items": {
                "description": "One thing that the customer asks for.",
                "type": "object",
                "properties": {"...": ["Request", "Request[]"]},
                "required": ["topic", "title", "urgency"],
                "additionalProperties": False,
              },
            },
            "openai-strict": {
              "type": "array",
              "items": {
                "description": "One thing that the customer asks for.",
                "anyOf": [
                  {
                    "type": "object",
                    "properties": {
                      "...": ["Request", "Request[refund]"],
                      "topic": {"type": "string", "enum": ["refund"]},
                      "order": {"type": "string", "pattern": "^[0-9]{6}$"},
                    },
                    "required": "all",
                    "additionalProperties": False,
                  },
                  {
                    "type": "object",
                    "properties": {
                      "...": ["Request"],
                      "topic": {"type": "string", "enum": ["invoice"]},
                      "order": {"type": "string", "pattern": "^[0-9]{6}$"},
                    },
                    "required": "all",
                    "additionalProperties": False,
                  },
                  {
                    "type": "object",
                    "properties": {
                      "...": ["Request"],
                      "topic": {"type": "string", "enum": ["defect"]},
                      "order": {"anyOf": [{"type": "string", "pattern": "^[0-9]{6}$"}, {"type": "null"}]},
                    },
                    "required": "all",
                    "additionalProperties": False,
                  },
                ],
              },
            },
          },
        },
      },
      "blocks": {
        "billing": {
          "direct portable": [
            "## Output",
            "",
            "Answer in JSON with just these keys and no null (an apostrophe needs no escape):",
            "",
            "    {",
            "      \"requests\": [{",
            "        \"topic\": <\"refund\" or \"invoice\">,",
            {"field": "Request.title, level 2"},
            {"field": "Request.urgency, level 2"},
            {"field": "Request.due, level 2"},
            "        \"order\": <string, matching the regex `^[0-9]{6}$`>,",
            "        \"amount\": <number, at least 0; required when `topic` is \"refund\", and only then>",
            "      }]",
            "    }",
            "",
            {"field": "Requests.requests, notes"},
            "",
            "Request: One thing that the customer asks for.",
            "- Example values: `\"title\":\"Charged twice\",\"due\":\"Friday\",\"order\":\"004211\"`",
            {"field": "Request.urgency, notes"},
            "",
          ],
          "openai-strict": [
            "## Output",
            "",
            "Answer in JSON with just these keys (an apostrophe needs no escape):",
            "",
            "    {",
            "      \"requests\": [{",
            "        \"topic\": <\"refund\" or \"invoice\">,",
            {"field": "Request.title, level 2"},
            {"field": "Request.urgency, level 2"},
            {"field": "Request.due, level 2"},
            "        \"order\": <string, matching the regex `^[0-9]{6}$`>,",
            "        \"amount\": <number, at least 0; required when `topic` is \"refund\", and only then>",
            "      }]",
            "    }",
            "",
            {"field": "Requests.requests, notes"},
            "",
            "Request: One thing that the customer asks for.",
            "- Example values: `\"title\":\"Charged twice\",\"due\":\"Friday\",\"order\":\"004211\"`",
            {"field": "Request.urgency, notes"},
            "",
            "Send null for an optional field that has no value.",
            "",
          ],
        },
      },
      "field_lines": {
        "Request.due, level 2": ["        \"due\": <string, optional; required when `urgency` is \"now\">,"],
        "Request.title, level 2": ["        \"title\": <one line, at most 60 characters>,"],
        "Request.urgency, level 2": ["        \"urgency\": <\"now\" or \"later\">,"],
        "Request.urgency, notes": [
          "- `urgency`:",
          "  - \"now\": The customer cannot work.",
          "  - \"later\": There is a way around it.",
        ],
        "Requests.requests, notes": ["- `requests`: list of Request"],
      },
    }


def prompt(agent: str, profile: str = "direct", variables: Mapping[str, str] | None = None) -> str:
    """Gives an agent's whole prompt, with the text of each of its `variables` filled in."""
    return whole_prompt(_catalog(), _PROMPTS, agent, profile, variables)


class Model(Checked):
    pass


_LIMIT_KEYWORDS = {
  "direct": [
    "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength", "maxLength",
    "pattern", "minItems", "maxItems", "uniqueItems",
  ],
  "portable": [
    "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength", "maxLength",
    "pattern", "minItems", "maxItems", "uniqueItems",
  ],
  "openai-strict": [
    "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "pattern", "minItems",
    "maxItems",
  ],
}

_package = PydanticPackage(_TABLES, _catalog, _PROMPTS, Model, _LIMIT_KEYWORDS)
__getattr__ = _package.result_class_named
_Class = TypeVar("_Class", bound=Instance)
# What release 1.1 pickled names its classes by these modules.
for _module in ("_values", "_runtime.faults", "_runtime.step"):
    sys.modules[f"{__package__}.{_module}"] = sys.modules[Step.__module__]

_Call: TypeAlias = Callable[[str | None], object]
_AsyncCall: TypeAlias = Callable[[str | None], Awaitable[object]]


class _Checks(TypedDict, total=False):
    repair: bool
    strict: bool


class _Parse(_Checks, total=False):
    profile: str


class _Ask(_Parse, total=False):
    max_retries: int


class Partial:
    """The type of each record while it arrives, as `parse_partial` gives it."""

    Request = typing.TypedDict("Request", {
        "topic": typing.Literal["refund", "invoice", "defect"],
        "title": str,
        "urgency": "models.Urgency",
        "due": str,
        "order": str,
        "sorter": str,
        "amount": float,
    }, total=False)

    Requests = typing.TypedDict("Requests", {
        "requests": list["Partial.Request"],
    }, total=False)


if TYPE_CHECKING:
    @overload  # type: ignore[performance-limit, unused-ignore]
    def parse(name: Literal["billing"], reply: object, **options: Unpack[_Parse]) -> models.BillingRequests: ...
    @overload
    def parse(name: Literal["Urgency"], reply: object, **options: Unpack[_Parse]) -> models.Urgency: ...
    @overload
    def parse(name: Literal["Request"], reply: object, **options: Unpack[_Parse]) -> models.AnyRequest: ...
    @overload
    def parse(name: Literal["Requests"], reply: object, **options: Unpack[_Parse]) -> models.Requests: ...
    @overload
    def parse(name: type[_Class], reply: object, **options: Unpack[_Parse]) -> _Class: ...
    @overload
    def parse(name: str, reply: object, **options: Unpack[_Parse]) -> Any: ...
def parse(
    name: str | type[Instance], reply: object, *, repair: bool = False, profile: str = "direct", strict: bool = False
) -> Any:
    """Gives what an agent returned, or a value of a type, as its class. Raises ContractError.

    `repair` mends slips that cannot change the meaning. `profile` is the one whose schema the model was
    given. With `strict`, a warning is an error too.
    """
    return _package.parse(name, reply, ParseOptions(profile, repair, strict))


if TYPE_CHECKING:
    @overload  # type: ignore[performance-limit, unused-ignore]
    def parse_partial(name: Literal["billing", "Requests"], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["Partial.Requests"]: ...
    @overload
    def parse_partial(name: Literal["Urgency"], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["models.Urgency"]: ...
    @overload
    def parse_partial(name: Literal["Request"], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["Partial.Request"]: ...
    @overload
    def parse_partial(name: type[Instance], text: str | bytes | None, *, profile: str = ...) -> Any: ...
    @overload
    def parse_partial(name: str, text: str | bytes | None, *, profile: str = ...) -> Any: ...
def parse_partial(name: str | type[Instance], text: str | bytes | None, *, profile: str = "direct") -> Any:
    """Gives what has arrived of a reply as plain data, or None if nothing has. It is a draft, and no verdict."""
    return partial_value(_package.contract_for(name), text, profile)


if TYPE_CHECKING:
    @overload  # type: ignore[performance-limit, unused-ignore]
    def ask(name: Literal["billing"], call: _Call, **options: Unpack[_Ask]) -> models.BillingRequests: ...
    @overload
    def ask(name: Literal["Urgency"], call: _Call, **options: Unpack[_Ask]) -> models.Urgency: ...
    @overload
    def ask(name: Literal["Request"], call: _Call, **options: Unpack[_Ask]) -> models.AnyRequest: ...
    @overload
    def ask(name: Literal["Requests"], call: _Call, **options: Unpack[_Ask]) -> models.Requests: ...
    @overload
    def ask(name: type[_Class], call: _Call, **options: Unpack[_Ask]) -> _Class: ...
    @overload
    def ask(name: str, call: _Call, **options: Unpack[_Ask]) -> Any: ...
def ask(
    name: str | type[Instance], call: _Call, *,
    max_retries: int = 2, repair: bool = False, profile: str = "direct", strict: bool = False,
) -> Any:
    """Gives the first valid reply from `call`, which gets None and then the faults of its last reply.

    It takes the options of `parse`, and raises the ContractError of the last try.
    """
    return Conversation(_package, name, max_retries, ParseOptions(profile, repair, strict)).run(call)


if TYPE_CHECKING:
    @overload  # type: ignore[performance-limit, unused-ignore]
    async def ask_async(name: Literal["billing"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.BillingRequests: ...
    @overload
    async def ask_async(name: Literal["Urgency"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.Urgency: ...
    @overload
    async def ask_async(name: Literal["Request"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.AnyRequest: ...
    @overload
    async def ask_async(name: Literal["Requests"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.Requests: ...
    @overload
    async def ask_async(name: type[_Class], call: _AsyncCall, **options: Unpack[_Ask]) -> _Class: ...
    @overload
    async def ask_async(name: str, call: _AsyncCall, **options: Unpack[_Ask]) -> Any: ...
async def ask_async(
    name: str | type[Instance], call: _AsyncCall, *,
    max_retries: int = 2, repair: bool = False, profile: str = "direct", strict: bool = False,
) -> Any:
    """Does as `ask` does, for a `call` that must be awaited."""
    return await Conversation(_package, name, max_retries, ParseOptions(profile, repair, strict)).run_async(call)


if TYPE_CHECKING:
    @overload  # type: ignore[performance-limit, unused-ignore]
    def output_type(name: Literal["billing"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.BillingRequests]: ...
    @overload
    def output_type(name: Literal["Request"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.Request]: ...
    @overload
    def output_type(name: Literal["Requests"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.Requests]: ...
    @overload
    def output_type(name: type[_Class], profile: str = ..., **options: Unpack[_Checks]) -> type[_Class]: ...
    @overload
    def output_type(name: str, profile: str = ..., **options: Unpack[_Checks]) -> type[Any]: ...
def output_type(name: str | type[Instance], profile: str = "direct", *, repair: bool = False, strict: bool = False) -> Any:
    """Gives a class for a framework. Its JSON Schema is the profile's, and it validates with `parse`."""
    return _package.output_type(name, ParseOptions(profile, repair, strict))


if TYPE_CHECKING:
    @overload  # type: ignore[performance-limit, unused-ignore]
    def project(type_name: Literal["Request"], value: object) -> models.AnyRequest: ...
    @overload
    def project(type_name: Literal["Requests"], value: object) -> models.Requests: ...
    @overload
    def project(type_name: str, value: object) -> Any: ...
def project(type_name: str, value: object) -> Any:
    """Gives the value with only the fields that the type declares. Raises ContractError."""
    return _package.project(type_name, value)


def merge(replies: Mapping[str, object]) -> """list[
    models.AnyRequest
]""":
    """Gives the records in the replies that have a field for their sender, each with the agent's name in it."""
    return _package.merge(replies)


def render(value: object, name: str | None = None) -> str:
    """Gives a document as markdown. Anything but an instance needs the `name` of its type or agent."""
    return _package.render(value, name)


def next_step(loop: str, history: Iterable[tuple[str, object]]) -> Step:
    """Gives what to do after these replies, oldest first. Those of agents outside the loop are passed over."""
    return _package.next_step(loop, history)


def schema_for(name: str, profile: str = "direct") -> dict[str, Any]:
    """Gives the JSON Schema of what an agent returns, or of a type. It is yours to change."""
    return unpack_schema(_catalog(), name, profile)


def output_block(agent: str, profile: str = "direct") -> str:
    """Gives the part of an agent's prompt that says what to return."""
    return unpack_block(_catalog(), agent, profile)
