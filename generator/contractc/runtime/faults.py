"""What is wrong with a reply."""

from typing import NotRequired, TypedDict


class Fault(TypedDict):
    """An error, a warning or a repair. `path` is a JSON Pointer to the field at fault."""

    path: str
    code: str
    message: str
    line: NotRequired[int]


class ContractError(ValueError):
    """A value breaks its contract."""

    def __init__(self, errors: list[Fault]) -> None:
        super().__init__(errors)
        self.errors = errors
