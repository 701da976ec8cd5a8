from typing import Annotated

import desk
from fastapi import FastAPI

app = FastAPI()


@app.post("/record", response_model=desk.output_type("sorter"))
def record(ticket: Annotated[desk.Ticket, desk.output_type("sorter")]) -> desk.Ticket:
    assert type(ticket) is desk.Ticket
    return ticket


Ruling = desk.Result[desk.Refund | desk.Refusal]


@app.post("/union", response_model=desk.output_type("judge"))
def union(ruling: Annotated[Ruling, desk.output_type("judge")]) -> Ruling:
    assert type(ruling.result) is desk.Refusal
    return ruling


@app.post("/plain")
def plain(ticket: desk.Ticket) -> desk.Ticket:
    return ticket.model_copy(update={"sorted_by": "server"})
