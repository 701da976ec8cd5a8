// Generated from registry.yaml. Edit that, then run `contractc generate`.
/* eslint-disable */

// prettier-ignore
export const {
  AGENTS,
  REQUEST_PROP_TYPES,
  REQUEST_REQUIRED,
  REQUEST_VARIANTS,
  ContractError,
  ask,
  contract,
  merge,
  nextStep,
  outputBlock,
  parse,
  project,
  retryPrompt,
  schemaFor,
  validate,
} = (() => {
  "use strict";

  // The exported tables. Nothing below reads them, so changing one cannot change a verdict.

  const AGENTS = {
    "billing": {
      "agentType": "billing",
      "host": "claude",
      "description": "Use when: a message is about money",
      "tools": ["Read"],
      "model": null,
      "effort": null,
      "color": null,
      "receives": null,
      "returns": "Requests",
      "meta": {},
    },
  };

  const REQUEST_PROP_TYPES = {
    "topic": {"type": "string", "enum": ["refund", "invoice", "defect"]},
    "title": {
      "description": "One line.",
      "type": "string",
      "not": {"pattern": "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]"},
      "maxLength": 60,
    },
    "urgency": {
      "description": "\"now\": The customer cannot work. \"later\": There is a way around it.",
      "type": "string",
      "enum": ["now", "later"],
    },
    "due": {"type": "string"},
    "order": {"type": "string", "pattern": "^[0-9]{6}$"},
  };

  const REQUEST_REQUIRED = ["topic", "title", "urgency"];

  const REQUEST_VARIANTS = [
    {
      "topic": "refund",
      "agent": "billing",
      "agentType": "billing",
      "schemaExtra": {
        "amount": {
          "description": "Required when `topic` is \"refund\", and only then.",
          "type": "number",
          "minimum": 0,
        },
      },
      "requiredExtra": ["order"],
      "requiredWhenTopic": ["amount"],
    },
    {
      "topic": "invoice",
      "agent": "billing",
      "agentType": "billing",
      "schemaExtra": {},
      "requiredExtra": ["order"],
      "requiredWhenTopic": [],
    },
  ];

  const TABLES = {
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
            "required": true,
          },
          "title": {"type": {"kind": "string", "style": "line", "max_length": 60}, "required": true},
          "urgency": {"type": "Urgency", "required": true},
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
                "required": true,
              },
              "amount": {
                "type": {"kind": "number", "minimum": 0, "expected": "a number of at least 0"},
                "required": true,
              },
            },
          },
          "invoice": {
            "noun": "an invoice request",
            "fields": {
              "order": {
                "type": {"kind": "string", "pattern": {"ecma": "^[0-9]{6}$", "python": "(?a)^[0-9]{6}\\Z"}},
                "required": true,
              },
            },
          },
          "defect": {"noun": "a defect request"},
        },
        "stamped": true,
      },
      "Requests": {
        "kind": "record",
        "name": "Requests",
        "fields": {"requests": {"type": {"kind": "list", "of": "Request"}, "required": true}},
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
  };

  const KINDS = {
    "string": "a string",
    "integer": "an integer",
    "number": "a number",
    "boolean": "true or false",
    "any": "a JSON value",
    "list": "a list",
    "map": "an object",
    "record": "an object",
  };

  const CATALOG = {
    "profiles": ["direct", "portable", "openai-strict"],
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
                "additionalProperties": false,
                "allOf": [
                  {
                    "if": {"properties": {"urgency": {"enum": ["now"]}}, "required": ["urgency"]},
                    "then": {"properties": {"due": true}, "required": ["due"]},
                  },
                  {
                    "if": {"properties": {"topic": {"enum": ["refund"]}}, "required": ["topic"]},
                    "then": {"properties": {"amount": true}, "required": ["amount"]},
                    "else": {"properties": {"amount": false}},
                  },
                ],
              },
            },
          },
          "required": ["requests"],
          "additionalProperties": false,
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
                "additionalProperties": false,
              },
            },
          },
          "required": ["requests"],
          "additionalProperties": false,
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
                    "additionalProperties": false,
                  },
                  {
                    "type": "object",
                    "properties": {
                      "...": ["Request", "Request[invoice]"],
                      "topic": {"type": "string", "enum": ["invoice"]},
                    },
                    "required": "all",
                    "additionalProperties": false,
                  },
                ],
              },
            },
          },
          "required": ["requests"],
          "additionalProperties": false,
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
          "additionalProperties": false,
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
          "additionalProperties": false,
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
          "additionalProperties": false,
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
                "additionalProperties": false,
                "allOf": [
                  {
                    "if": {"properties": {"urgency": {"enum": ["now"]}}, "required": ["urgency"]},
                    "then": {"properties": {"due": true}, "required": ["due"]},
                  },
                  {
                    "if": {"properties": {"topic": {"enum": ["refund", "invoice"]}}, "required": ["topic"]},
                    "then": {"properties": {"order": true}, "required": ["order"]},
                  },
                  {
                    "if": {"properties": {"topic": {"enum": ["refund"]}}, "required": ["topic"]},
                    "then": {"properties": {"amount": true}, "required": ["amount"]},
                    "else": {"properties": {"amount": false}},
                  },
                ],
              },
            },
          },
          "required": ["requests"],
          "additionalProperties": false,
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
                "additionalProperties": false,
              },
            },
          },
          "required": ["requests"],
          "additionalProperties": false,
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
                    "additionalProperties": false,
                  },
                  {
                    "type": "object",
                    "properties": {
                      "...": ["Request", "Request[invoice]"],
                      "topic": {"type": "string", "enum": ["invoice"]},
                      "sorter": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                    },
                    "required": "all",
                    "additionalProperties": false,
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
                    "additionalProperties": false,
                  },
                ],
              },
            },
          },
          "required": ["requests"],
          "additionalProperties": false,
        },
      },
    },
    "field_groups": {
      "Request": {
        "topic": {"required": true},
        "title": {
          "required": true,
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
          "required": true,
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
      "Request[refund]": {"amount": {"required": true, "openai-strict": {"type": "number", "minimum": 0}}},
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
      "Requests": {"requests": {"required": true}},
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
  };

  const ENCODINGS = {
    "direct": {},
    "portable": {},
    "anthropic-strict": {"pairs": true, "json_text": true},
    "openai-strict": {"nulls": true, "pairs": true, "json_text": true},
    "gemini": {"json_text": true},
  };

  const LIMITS = {"depth": 64, "listed": 100, "mostListed": 150, "counted": 10000};

  // ...
  return {
    AGENTS,
    REQUEST_PROP_TYPES,
    REQUEST_REQUIRED,
    REQUEST_VARIANTS,
    ContractError,
    ask,
    contract: standardSchema,
    merge,
    nextStep,
    outputBlock,
    parse,
    project,
    retryPrompt,
    schemaFor,
    validate,
  };
})();
