# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# ruff: noqa
"""The contracts of desk."""

from . import models
from ._agents import AGENTS
from ._api import merge, next_step, output_block, parse, project, render, schema_for
from ._base import MISSING
from ._runtime.faults import ContractError
from ._agents import AgentRow
from ._runtime.faults import Fault
from ._runtime.step import Step
from .models import Urgency
from .models import Request
from .models import RefundRequest
from .models import InvoiceRequest
from .models import DefectRequest
from .models import AnyRequest
from .models import Requests
from .models import RequestFromBilling
from .models import BillingRequests

__all__ = [
    "models",
    "AGENTS",
    "MISSING",
    "ContractError",
    "merge",
    "next_step",
    "output_block",
    "parse",
    "project",
    "render",
    "schema_for",
    "AgentRow",
    "Fault",
    "Step",
    "Urgency",
    "Request",
    "RefundRequest",
    "InvoiceRequest",
    "DefectRequest",
    "AnyRequest",
    "Requests",
    "RequestFromBilling",
    "BillingRequests",
]
