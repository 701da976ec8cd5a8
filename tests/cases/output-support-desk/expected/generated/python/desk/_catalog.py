# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""The schemas and output blocks, with each field spelt out once. They are loaded when one is asked for."""

from ._runtime import Catalog

CATALOG: Catalog = {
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
                "amount": {
                  "description": "Required when `topic` is \"refund\", and only then.",
                  "type": "number",
                  "minimum": 0,
                },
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
                "amount": {
                  "description": "Required when `topic` is \"refund\", and only then.",
                  "type": "number",
                  "minimum": 0,
                },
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
                  },
                  "required": "all",
                  "additionalProperties": False,
                },
                {
                  "type": "object",
                  "properties": {
                    "...": ["Request", "Request[invoice]"],
                    "topic": {"type": "string", "enum": ["invoice"]},
                  },
                  "required": "all",
                  "additionalProperties": False,
                },
              ],
            },
          },
        },
        "required": ["requests"],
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
      "direct": {
        "description": "One thing that the customer asks for.",
        "type": "object",
        "properties": {
          "...": ["Request", "Request[]"],
          "topic": {"type": "string", "enum": ["refund", "invoice", "defect"]},
          "due": {"description": "Required when `urgency` is \"now\".", "type": "string"},
          "order": {
            "description": "Required when `topic` is \"refund\" or \"invoice\".",
            "type": "string",
            "pattern": "^[0-9]{6}$",
          },
          "sorter": {"type": "string"},
        },
        "required": "as grouped",
        "additionalProperties": False,
      },
      "portable": {
        "description": "One thing that the customer asks for.",
        "type": "object",
        "properties": {
          "...": ["Request", "Request[]"],
          "topic": {"type": "string", "enum": ["refund", "invoice", "defect"]},
          "order": {
            "description": "Required when `topic` is \"refund\" or \"invoice\".",
            "type": "string",
            "pattern": "^[0-9]{6}$",
          },
          "sorter": {"type": "string"},
        },
        "required": "as grouped",
        "additionalProperties": False,
      },
      "openai-strict": {
        "description": "One thing that the customer asks for.",
        "type": "object",
        "properties": {
          "...": ["Request", "Request[]"],
          "topic": {"type": "string", "enum": ["refund", "invoice", "defect"]},
          "order": {
            "description": "Required when `topic` is \"refund\" or \"invoice\".",
            "anyOf": [{"type": "string", "pattern": "^[0-9]{6}$"}, {"type": "null"}],
          },
          "sorter": {"anyOf": [{"type": "string"}, {"type": "null"}]},
        },
        "required": "all",
        "additionalProperties": False,
      },
    },
    "Requests": {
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
                "...": ["Request", "Request[]"],
                "topic": {"type": "string", "enum": ["refund", "invoice", "defect"]},
                "sorter": {"type": "string"},
              },
              "required": "as grouped",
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
                "...": ["Request", "Request[]"],
                "topic": {"type": "string", "enum": ["refund", "invoice", "defect"]},
                "order": {
                  "description": "Required when `topic` is \"refund\" or \"invoice\".",
                  "type": "string",
                  "pattern": "^[0-9]{6}$",
                },
                "sorter": {"type": "string"},
              },
              "required": "as grouped",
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
                    "sorter": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                  },
                  "required": "all",
                  "additionalProperties": False,
                },
                {
                  "type": "object",
                  "properties": {
                    "...": ["Request", "Request[invoice]"],
                    "topic": {"type": "string", "enum": ["invoice"]},
                    "sorter": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                  },
                  "required": "all",
                  "additionalProperties": False,
                },
                {
                  "type": "object",
                  "properties": {
                    "...": ["Request", "Request[defect]"],
                    "topic": {"type": "string", "enum": ["defect"]},
                    "order": {"anyOf": [{"type": "string", "pattern": "^[0-9]{6}$"}, {"type": "null"}]},
                    "sorter": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                  },
                  "required": "all",
                  "additionalProperties": False,
                },
              ],
            },
          },
        },
        "required": ["requests"],
        "additionalProperties": False,
      },
    },
  },
  "field_groups": {
    "Request": {
      "topic": {"required": True},
      "title": {
        "required": True,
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
        "required": True,
        "direct portable openai-strict": {
          "description": "\"now\": The customer cannot work. \"later\": There is a way around it.",
          "type": "string",
          "enum": ["now", "later"],
        },
      },
      "due": {
        "direct": {"type": "string"},
        "portable": {"description": "Required when `urgency` is \"now\".", "type": "string"},
        "openai-strict": {
          "description": "Required when `urgency` is \"now\".",
          "anyOf": [{"type": "string"}, {"type": "null"}],
        },
      },
      "order": {"direct portable openai-strict": {"type": "string", "pattern": "^[0-9]{6}$"}},
      "sorter": {},
    },
    "Request[refund]": {"amount": {"required": True, "openai-strict": {"type": "number", "minimum": 0}}},
    "Request[invoice]": {},
    "Request[defect]": {},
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
    "Requests": {"requests": {"required": True}},
  },
  "blocks": {
    "billing": {
      "direct portable openai-strict": [
        "## Output",
        "",
        {
          "direct portable": "Return one JSON object with only these fields and no null. An apostrophe needs no escape.",
          "openai-strict": "Return one JSON object with only these fields. Send null for any optional field of the schema that has no value. An apostrophe needs no escape.",
        },
        "",
        "Requests (the reply):",
        "Required:",
        ["Requests.requests"],
        "",
        "Request: One thing that the customer asks for.",
        "Required:",
        ["Request.topic"],
        ["Request.title"],
        ["Request.urgency"],
        ["Request.order"],
        "",
        {"direct portable": "Omit unless needed:", "openai-strict": "Optional:"},
        ["Request.due"],
        "- `amount` (required when `topic` is \"refund\", and only then): number, at least 0",
        "",
        "Example (form only):",
        "```json",
        "{\"requests\":[{\"topic\":\"invoice\",\"title\":\"Charged twice\",\"urgency\":\"later\",\"due\":\"Friday\",\"order\":\"004211\"}]}",
        "```",
        "",
      ],
    },
  },
  "field_lines": {
    "Request.due": ["- `due` (required when `urgency` is \"now\"): string"],
    "Request.order": ["- `order`: string, matching the regex `^[0-9]{6}$`"],
    "Request.title": ["- `title`: one line, at most 60 characters"],
    "Request.topic": ["- `topic`: \"refund\" or \"invoice\""],
    "Request.urgency": [
      "- `urgency`: one of",
      "  - \"now\": The customer cannot work.",
      "  - \"later\": There is a way around it.",
    ],
    "Requests.requests": ["- `requests`: list of Request"],
  },
}
