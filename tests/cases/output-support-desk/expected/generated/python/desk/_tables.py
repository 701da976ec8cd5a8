# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""The contracts, as the runtime reads them. Hooks load this module on its own, so it imports nothing."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._runtime import Tables

TABLES: "Tables" = {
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
        "title": {"type": {"kind": "string", "style": "line", "max_length": 60}, "required": True},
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
              "type": {"kind": "number", "minimum": 0, "expected": "a number of at least 0"},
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
