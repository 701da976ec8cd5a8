# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# ruff: noqa
"""The schemas and output blocks, packed. They are loaded when the first is asked for."""

import json

from ._runtime.tables import Catalog

CATALOG: Catalog = json.loads(r"""
{
"schemas": {
"billing": {"direct": {"type": "object", "properties": ["requests#896eb6"], "required": ["requests"], "additionalProperties": false}, "portable": {"type": "object", "properties": ["requests#723d4f"], "required": ["requests"], "additionalProperties": false}, "openai-strict": {"type": "object", "properties": ["requests#b6b214"], "required": ["requests"], "additionalProperties": false}},
"Urgency": {"direct": {"description": "\"now\": The customer cannot work. \"later\": There is a way around it.", "type": "string", "enum": ["now", "later"]}, "portable": {"description": "\"now\": The customer cannot work. \"later\": There is a way around it.", "type": "string", "enum": ["now", "later"]}, "openai-strict": {"description": "\"now\": The customer cannot work. \"later\": There is a way around it.", "type": "string", "enum": ["now", "later"]}},
"Request": {"direct": {"description": "One thing that the customer asks for.", "type": "object", "properties": ["topic#7f9e09", "title#35838f", "urgency#cbe357", "due#46075e", "order#13d1dc", "sorter#49de85", "amount#9d9062"], "required": ["topic", "title", "urgency"], "additionalProperties": false}, "portable": {"description": "One thing that the customer asks for.", "type": "object", "properties": ["topic#7f9e09", "title#3b7c16", "urgency#cbe357", "due#46075e", "order#13d1dc", "sorter#49de85", "amount#9d9062"], "required": ["topic", "title", "urgency"], "additionalProperties": false}, "openai-strict": {"description": "One thing that the customer asks for.", "type": "object", "properties": ["topic#7f9e09", "title#7ce770", "urgency#cbe357", "due#e47eda", "order#12e1bc", "sorter#b7cae1", "amount#9d0752"], "required": ["topic", "title", "urgency", "due", "order", "sorter", "amount"], "additionalProperties": false}},
"Requests": {"direct": {"type": "object", "properties": ["requests#97788e"], "required": ["requests"], "additionalProperties": false}, "portable": {"type": "object", "properties": ["requests#1ae061"], "required": ["requests"], "additionalProperties": false}, "openai-strict": {"type": "object", "properties": ["requests#74bb1a"], "required": ["requests"], "additionalProperties": false}}
},
"blocks": {
"billing": {"direct": "output#58e050", "portable": "output#58e050", "openai-strict": "output#01c09b"}
},
"shared": {
"amount#36bbb7": ["amount", false],
"amount#9d0752": ["amount", {"description": "Required when `topic` is \"refund\", and only then.", "anyOf": [{"type": "number", "minimum": 0}, {"type": "null"}]}],
"amount#9d9062": ["amount", {"description": "Required when `topic` is \"refund\", and only then.", "type": "number", "minimum": 0}],
"amount#b3206a": ["amount", true],
"amount#f0a030": ["amount", {"type": "number", "minimum": 0}],
"due#2ecf50": ["due", {"type": "string"}],
"due#46075e": ["due", {"description": "Required when `urgency` is \"now\".", "type": "string"}],
"due#b08fd6": ["due", true],
"due#e47eda": ["due", {"description": "Required when `urgency` is \"now\".", "anyOf": [{"type": "string"}, {"type": "null"}]}],
"order#12e1bc": ["order", {"description": "Required when `topic` is \"refund\" or \"invoice\".", "anyOf": [{"type": "string", "pattern": "^[0-9]{6}$"}, {"type": "null"}]}],
"order#13d1dc": ["order", {"description": "Required when `topic` is \"refund\" or \"invoice\".", "type": "string", "pattern": "^[0-9]{6}$"}],
"order#182712": ["order", true],
"order#568986": ["order", {"type": "string", "pattern": "^[0-9]{6}$"}],
"order#f1c29d": ["order", {"anyOf": [{"type": "string", "pattern": "^[0-9]{6}$"}, {"type": "null"}]}],
"output#01c09b": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always give a required field a value; send null for any other field of the schema that has none. An apostrophe needs no escape in JSON.\n\nRequests (the reply):\n\n- `requests` (required): list of Request objects\n\nRequest: One thing that the customer asks for.\n\n- `topic` (required): \"refund\" or \"invoice\"\n- `title` (required): string, one line, at most 60 characters\n- `urgency` (required): \"now\" or \"later\"\n  - \"now\": The customer cannot work.\n  - \"later\": There is a way around it.\n- `due` (optional; required when `urgency` is \"now\"): string\n- `order` (required): string, matching the regex `^[0-9]{6}$`\n- `amount` (required when `topic` is \"refund\", and only then): number, at least 0\n\nExample:\n\n```json\n{\"requests\": [{\"topic\": \"invoice\", \"title\": \"Charged twice\", \"urgency\": \"now\", \"due\": \"Friday\", \"order\": \"004211\"}]}\n```\n",
"output#58e050": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always send a required field; omit any other that has no value or does not apply, and never send null. An apostrophe needs no escape in JSON.\n\nRequests (the reply):\n\n- `requests` (required): list of Request objects\n\nRequest: One thing that the customer asks for.\n\n- `topic` (required): \"refund\" or \"invoice\"\n- `title` (required): string, one line, at most 60 characters\n- `urgency` (required): \"now\" or \"later\"\n  - \"now\": The customer cannot work.\n  - \"later\": There is a way around it.\n- `due` (optional; required when `urgency` is \"now\"): string\n- `order` (required): string, matching the regex `^[0-9]{6}$`\n- `amount` (required when `topic` is \"refund\", and only then): number, at least 0\n\nExample:\n\n```json\n{\"requests\": [{\"topic\": \"invoice\", \"title\": \"Charged twice\", \"urgency\": \"now\", \"due\": \"Friday\", \"order\": \"004211\"}]}\n```\n",
"requests#1ae061": ["requests", {"type": "array", "items": {"description": "One thing that the customer asks for.", "type": "object", "properties": ["topic#7f9e09", "title#3b7c16", "urgency#cbe357", "due#46075e", "order#13d1dc", "sorter#49de85", "amount#9d9062"], "required": ["topic", "title", "urgency"], "additionalProperties": false}}],
"requests#723d4f": ["requests", {"type": "array", "items": {"description": "One thing that the customer asks for.", "type": "object", "properties": ["topic#e4720f", "title#3b7c16", "urgency#cbe357", "due#46075e", "order#568986", "amount#9d9062"], "required": ["topic", "title", "urgency", "order"], "additionalProperties": false}}],
"requests#74bb1a": ["requests", {"type": "array", "items": {"description": "One thing that the customer asks for.", "anyOf": [{"type": "object", "properties": ["topic#d7068c", "title#7ce770", "urgency#cbe357", "due#e47eda", "order#568986", "sorter#b7cae1", "amount#f0a030"], "required": ["topic", "title", "urgency", "due", "order", "sorter", "amount"], "additionalProperties": false}, {"type": "object", "properties": ["topic#9e923c", "title#7ce770", "urgency#cbe357", "due#e47eda", "order#568986", "sorter#b7cae1"], "required": ["topic", "title", "urgency", "due", "order", "sorter"], "additionalProperties": false}, {"type": "object", "properties": ["topic#bfa04c", "title#7ce770", "urgency#cbe357", "due#e47eda", "order#f1c29d", "sorter#b7cae1"], "required": ["topic", "title", "urgency", "due", "order", "sorter"], "additionalProperties": false}]}}],
"requests#896eb6": ["requests", {"type": "array", "items": {"description": "One thing that the customer asks for.", "type": "object", "properties": ["topic#e4720f", "title#35838f", "urgency#cbe357", "due#2ecf50", "order#568986", "amount#9d9062"], "required": ["topic", "title", "urgency", "order"], "additionalProperties": false, "allOf": [{"if": {"properties": ["urgency#a75320"], "required": ["urgency"]}, "then": {"properties": ["due#b08fd6"], "required": ["due"]}}, {"if": {"properties": ["topic#9e63ce"], "required": ["topic"]}, "then": {"properties": ["amount#b3206a"], "required": ["amount"]}, "else": {"properties": ["amount#36bbb7"]}}]}}],
"requests#97788e": ["requests", {"type": "array", "items": {"description": "One thing that the customer asks for.", "type": "object", "properties": ["topic#7f9e09", "title#35838f", "urgency#cbe357", "due#2ecf50", "order#568986", "sorter#49de85", "amount#9d9062"], "required": ["topic", "title", "urgency"], "additionalProperties": false, "allOf": [{"if": {"properties": ["urgency#a75320"], "required": ["urgency"]}, "then": {"properties": ["due#b08fd6"], "required": ["due"]}}, {"if": {"properties": ["topic#deb6ec"], "required": ["topic"]}, "then": {"properties": ["order#182712"], "required": ["order"]}}, {"if": {"properties": ["topic#9e63ce"], "required": ["topic"]}, "then": {"properties": ["amount#b3206a"], "required": ["amount"]}, "else": {"properties": ["amount#36bbb7"]}}]}}],
"requests#b6b214": ["requests", {"type": "array", "items": {"description": "One thing that the customer asks for.", "anyOf": [{"type": "object", "properties": ["topic#d7068c", "title#7ce770", "urgency#cbe357", "due#e47eda", "order#568986", "amount#f0a030"], "required": ["topic", "title", "urgency", "due", "order", "amount"], "additionalProperties": false}, {"type": "object", "properties": ["topic#9e923c", "title#7ce770", "urgency#cbe357", "due#e47eda", "order#568986"], "required": ["topic", "title", "urgency", "due", "order"], "additionalProperties": false}]}}],
"sorter#49de85": ["sorter", {"type": "string"}],
"sorter#b7cae1": ["sorter", {"anyOf": [{"type": "string"}, {"type": "null"}]}],
"title#35838f": ["title", {"description": "One line.", "type": "string", "not": {"pattern": "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]"}, "maxLength": 60}],
"title#3b7c16": ["title", {"description": "One line.", "type": "string", "maxLength": 60}],
"title#7ce770": ["title", {"description": "One line. At most 60 characters.", "type": "string"}],
"topic#7f9e09": ["topic", {"type": "string", "enum": ["refund", "invoice", "defect"]}],
"topic#9e63ce": ["topic", {"enum": ["refund"]}],
"topic#9e923c": ["topic", {"type": "string", "enum": ["invoice"]}],
"topic#bfa04c": ["topic", {"type": "string", "enum": ["defect"]}],
"topic#d7068c": ["topic", {"type": "string", "enum": ["refund"]}],
"topic#deb6ec": ["topic", {"enum": ["refund", "invoice"]}],
"topic#e4720f": ["topic", {"type": "string", "enum": ["refund", "invoice"]}],
"urgency#a75320": ["urgency", {"enum": ["now"]}],
"urgency#cbe357": ["urgency", {"description": "\"now\": The customer cannot work. \"later\": There is a way around it.", "type": "string", "enum": ["now", "later"]}]
}
}
""")
