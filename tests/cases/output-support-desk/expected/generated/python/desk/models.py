# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# ruff: noqa
# A subclass narrows its parent's lists, which is safe because no field can be assigned to.
# mypy: disable-error-code="assignment"
"""A class for each record and variant. An optional field that is absent holds `MISSING`."""

from typing import Annotated, Literal, TypeAlias, Union
from pydantic import MISSING, Field
from ._base import Model


Urgency: TypeAlias = Literal['now', 'later']


class Request(Model):
    """One thing that the customer asks for."""

    __contract__ = 'Request'

    topic: Literal['refund', 'invoice', 'defect']
    title: Annotated[str, Field(max_length=60)]
    urgency: Urgency
    due: str | MISSING = MISSING
    order: str | MISSING = MISSING
    sorter: str | MISSING = MISSING


class RefundRequest(Request):
    topic: Literal['refund']
    order: str
    amount: Annotated[int | float, Field(ge=0.0)]


class InvoiceRequest(Request):
    topic: Literal['invoice']
    order: str


class DefectRequest(Request):
    topic: Literal['defect']


AnyRequest: TypeAlias = Annotated[Union[
    RefundRequest,
    InvoiceRequest,
    DefectRequest,
], Field(discriminator='topic')]


class Requests(Model):
    __contract__ = 'Requests'

    requests: list[AnyRequest]


RequestFromBilling: TypeAlias = Annotated[Union[
    RefundRequest,
    InvoiceRequest,
], Field(discriminator='topic')]


class BillingRequests(Requests):
    __contract__ = 'billing'

    requests: list[RequestFromBilling]
