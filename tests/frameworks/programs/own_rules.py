from typing import Literal

import desk
from pydantic import BaseModel, field_validator


class Rules(BaseModel):
    @field_validator("order", mode="before", check_fields=False)
    @classmethod
    def upper(cls, order: object) -> object:
        return order.upper() if isinstance(order, str) else order

    @field_validator("order", check_fields=False)
    @classmethod
    def exists(cls, order: str | None) -> str | None:
        if order == "A0":
            raise ValueError(f"there is no order {order}")
        return order

    def label(self) -> str:
        return "{queue} {order}".format_map(vars(self))


class Ticket(Rules, desk.Ticket):
    from_: Literal["Oslo", "Bergen"]


def output_types(profile: str) -> list[type[desk.Ticket]]:
    """Gives the same rules in both ways that a user can write them."""

    class Extended(Rules, desk.output_type("sorter", profile)):  # type: ignore[misc]
        from_: Literal["Oslo", "Bergen"]

    return [desk.output_type(Ticket, profile), Extended]
