from typing import TYPE_CHECKING

import desk
from mcp.server import MCPServer

if TYPE_CHECKING:
    Ticket = desk.Ticket
    Ruling = desk.Result[desk.Refund | desk.Refusal]
else:
    Ticket = desk.output_type("sorter")
    Ruling = desk.output_type("judge")

server = MCPServer("desk")


@server.tool()
def record(reply: Ticket) -> Ticket:
    assert type(reply) is desk.Ticket
    return reply


@server.tool()
def union(reply: Ruling) -> Ruling:
    assert type(reply.result) is desk.Refusal
    return reply
