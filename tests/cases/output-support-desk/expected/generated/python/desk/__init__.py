# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""The contracts of desk."""

try:
    from pydantic import MISSING
except ImportError as _error:
    import sys

    raise ImportError(
        f"{__name__} needs Pydantic 2.14 or later; run `{sys.executable} -m pip install 'pydantic>=2.14'`"
    ) from _error

from . import models
from ._agents import AGENTS, AgentRow
from ._api import (
    ask,
    ask_async,
    merge,
    next_step,
    output_block,
    output_type,
    parse,
    project,
    render,
    schema_for,
)
from ._runtime import ContractError, Fault
from ._runtime import Step
from ._values import Result
from .models import (
    Urgency,
    Request,
    RefundRequest,
    InvoiceRequest,
    DefectRequest,
    AnyRequest,
    Requests,
    BillingRequests,
    RequestFromBilling,
)

__all__ = [
    "models",
    "MISSING",
    "AGENTS",
    "ask",
    "ask_async",
    "merge",
    "next_step",
    "output_block",
    "output_type",
    "parse",
    "project",
    "render",
    "schema_for",
    "ContractError",
    "AgentRow",
    "Fault",
    "Step",
    "Result",
    "Urgency",
    "Request",
    "RefundRequest",
    "InvoiceRequest",
    "DefectRequest",
    "AnyRequest",
    "Requests",
    "BillingRequests",
    "RequestFromBilling",
]
