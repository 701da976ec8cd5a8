# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
# A subclass narrows its parent's fields, which is safe because none can be assigned to.
# mypy: disable-error-code="assignment"
# pyright: reportIncompatibleVariableOverride=false, reportGeneralTypeIssues=false
"""A class for each record and variant. An optional field that is absent holds `MISSING`."""

from typing import Annotated, Literal, TypeAlias, Union
from pydantic import Field, MISSING
from ._api import Model


Urgency: TypeAlias = Literal["now", "later"]


class Request(Model):
    """One thing that the customer asks for."""

    __record__ = "Request"

    topic: Literal["refund", "invoice", "defect"]
    title: Annotated[str, Field(description="One line.", max_length=60)]
    urgency: Annotated[
        Urgency, Field(description='"now": The customer cannot work. "later": There is a way around it.')
    ]
    due: Annotated[str | MISSING, Field(description='Required when `urgency` is "now".')] = MISSING
    order: Annotated[str | MISSING, Field(json_schema_extra={"pattern": "^[0-9]{6}$"})] = MISSING
    sorter: str | MISSING = MISSING


class RefundRequest(Request):
    __variant__ = "refund"

    topic: Literal["refund"]
    order: Annotated[str, Field(json_schema_extra={"pattern": "^[0-9]{6}$"})]
    amount: Annotated[int | float, Field(json_schema_extra={"minimum": 0})]


class InvoiceRequest(Request):
    __variant__ = "invoice"

    topic: Literal["invoice"]
    order: Annotated[str, Field(json_schema_extra={"pattern": "^[0-9]{6}$"})]


class DefectRequest(Request):
    __variant__ = "defect"

    topic: Literal["defect"]


AnyRequest: TypeAlias = Annotated[Union[RefundRequest, InvoiceRequest, DefectRequest], Field(discriminator="topic")]


class Requests(Model):
    __record__ = "Requests"

    requests: list[AnyRequest]


RequestFromBilling: TypeAlias = Annotated[Union[RefundRequest, InvoiceRequest], Field(discriminator="topic")]


class BillingRequests(Requests):
    __sender__ = "billing"

    requests: list[RequestFromBilling]
