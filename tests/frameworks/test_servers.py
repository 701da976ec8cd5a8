"""FastAPI and the MCP server SDK, each with its own client in the same process."""

import json

import pytest

pytestmark = pytest.mark.slow

TICKET = {"queue": "other", "score": 0.5, "from": "Oslo", "opened": "2025-01-31"}
TWO_FAULTS = {**TICKET, "score": 7, "order": "A1"}
RULING = {"result": {"reason": "Too late."}}


def schema_of(desk, agent, title):
    return {**json.loads(desk.read(f"generated/schemas/direct/{agent}.json")), "title": title}


def test_fastapi_documents_and_checks_the_contract(desk):
    posts = [
        ("record", TICKET),
        ("union", RULING),
        ("plain", TICKET),
        ("record", TWO_FAULTS),
        ("plain", TWO_FAULTS),
    ]
    code = """
        import json
        from fastapi.testclient import TestClient
        from with_fastapi import app
        answers = [TestClient(app).post(f"/{path}", json=body) for path, body in json.load(sys.stdin)]
        print(json.dumps([app.openapi(), *([answer.status_code, answer.json()] for answer in answers)]))
    """
    openapi, *answers = json.loads(desk.python(code, json.dumps(posts)))

    for path, expected in (
        ("/record", schema_of(desk, "sorter", "Ticket")),
        ("/union", schema_of(desk, "judge", "")),
    ):
        operation = openapi["paths"][path]["post"]
        for part in (operation["requestBody"], operation["responses"]["200"]):
            assert part["content"]["application/json"]["schema"]["properties"] == expected["properties"]
    plain = openapi["components"]["schemas"]
    assert plain["Ticket-Input"]["properties"]["score"]["maximum"] == 1
    assert plain["Ticket-Output"]["properties"].keys() - plain["Ticket-Input"]["properties"].keys() == {
        "sorted_by"
    }
    assert answers[:3] == [[200, TICKET], [200, RULING], [200, {**TICKET, "sorted_by": "server"}]]
    for status, refusal in answers[3:]:
        assert (status, [error["loc"] for error in refusal["detail"]]) == (
            422,
            [["body", "score"], ["body", "order"]],
        )


def test_an_mcp_server_lists_and_checks_the_contract(desk):
    calls = [("record", TICKET), ("union", RULING), ("record", TWO_FAULTS)]
    code = """
        import asyncio, json
        from mcp import Client
        from with_mcp import server

        async def main():
            async with Client(server) as client:
                answers = [await client.call_tool(tool, {"reply": one}) for tool, one in json.load(sys.stdin)]
                listed = await client.list_tools()
                print(json.dumps([one.model_dump() for one in (*listed.tools, *answers)]))

        asyncio.run(main())
    """
    record_tool, union_tool, record, union, refusal = json.loads(desk.python(code, json.dumps(calls)))

    for tool, expected in (
        (record_tool, schema_of(desk, "sorter", "Ticket")),
        (union_tool, schema_of(desk, "judge", "JudgeReply")),
    ):
        assert tool["output_schema"] == expected
        assert tool["input_schema"]["properties"]["reply"]["properties"] == expected["properties"]
    assert (record["structured_content"], union["structured_content"]) == (TICKET, RULING)
    assert refusal["is_error"]
    assert all(field in refusal["content"][0]["text"] for field in ("reply.score", "reply.order"))
    assert "score:" not in refusal["content"][0]["text"]  # the place is named once


def test_servers_keep_a_subclasses_rules_and_their_dumps_meet_the_published_schema(desk):
    code = """
        import asyncio, json, sys, desk, own_rules
        from typing import Annotated
        from fastapi import FastAPI, Query
        from fastapi.testclient import TestClient
        from mcp import Client
        from mcp.server import MCPServer

        app, server, tickets = FastAPI(), MCPServer("desk"), json.load(sys.stdin)
        Direct, Strict = (desk.output_type(own_rules.Ticket, one) for one in ("direct", "openai-strict"))

        @app.get("/generated")
        def generated(ticket: Annotated[desk.Ticket, Query()]) -> float:
            return ticket.score

        @app.get("/own", response_model=Strict)
        def own(ticket: Annotated[own_rules.Ticket, Query()]) -> own_rules.Ticket:
            return ticket

        @server.tool()
        def echo(reply: Strict) -> Direct:
            return reply.model_copy(update={"opened": None})

        async def main():
            async with Client(server) as client:
                answers = [await client.call_tool("echo", {"reply": one}) for one in tickets]
                return [one.model_dump() for one in (*(await client.list_tools()).tools, *answers)]

        web = TestClient(app)
        queries = [web.get("/own", params=one).json() for one in tickets]
        score = web.get("/generated?queue=other&score=0.5").json()
        operation = app.openapi()["paths"]["/own"]["get"]
        print(json.dumps([score, operation, *queries, *asyncio.run(main())]))
    """
    bad, good = ({**TICKET, "queue": "billing", "order": order} for order in ("a0", "a1"))

    score, operation, refused, taken, tool, error, echoed = json.loads(
        desk.python(code, json.dumps([bad, good]))
    )

    assert (score, taken) == (0.5, good | {"order": "A1"})
    assert echoed["structured_content"] == {"queue": "billing", "score": 0.5, "order": "A1", "from": "Oslo"}
    assert "there is no order A0" in refused["detail"][0]["msg"]
    assert "there is no order A0" in error["content"][0]["text"]
    published = operation["responses"]["200"]["content"]["application/json"]["schema"]
    assert published["required"] == ["queue", "score", "from"]
    cities = ["Oslo", "Bergen"]
    assert [one["schema"]["enum"] for one in operation["parameters"] if one["name"] == "from"] == [cities]
    assert tool["input_schema"]["properties"]["reply"]["properties"]["from"]["enum"] == cities
