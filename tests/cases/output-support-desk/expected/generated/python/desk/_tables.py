# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# ruff: noqa
"""The contracts, as the runtime reads them. This module also loads on its own, without Pydantic."""

import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._runtime.tables import Tables

TABLES: "Tables" = json.loads(r"""
{
"types": {
"Urgency": {"kind": "enum", "values": ["now", "later"]},
"Request": {"kind": "record", "record": "Request"},
"Requests": {"kind": "record", "record": "Requests"}
},
"records": {
"Request": {"fields": [{"name": "topic", "type": {"kind": "enum", "values": ["refund", "invoice", "defect"]}, "required": true}, {"name": "title", "type": {"kind": "string", "max_length": 60, "style": "line"}, "required": true}, {"name": "urgency", "type": {"kind": "enum", "values": ["now", "later"]}, "required": true}, {"name": "due", "type": {"kind": "string"}}, {"name": "order", "type": {"kind": "string", "pattern": {"ecma": "^[0-9]{6}$", "python": "(?a)^[0-9]{6}\\Z"}}}, {"name": "sorter", "type": {"kind": "string"}, "injected": true}], "conditions": [{"effect": "required", "field": "due", "when": [{"field": "urgency", "values": ["now"]}]}], "discriminator": "topic", "variants": {"refund": {"fields": [{"name": "amount", "type": {"kind": "number", "minimum": 0}, "required": true}], "requires": ["order"]}, "invoice": {"requires": ["order"]}, "defect": {}}},
"Requests": {"fields": [{"name": "requests", "type": {"kind": "list", "item": {"kind": "record", "record": "Request"}}, "required": true}]}
},
"agents": {
"billing": {"returns": "Requests", "variants": {"Request": ["refund", "invoice"]}}
},
"loops": {}
}
""")
