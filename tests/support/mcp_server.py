"""An MCP server on standard input and output that writes each use of it to a file.

Run as `mcp_server.py NAME LOG`. A caller names itself in the argument `who`, or in the resource's address.
"""

import json
import sys

TOOLS = ("query", "drop-table", "rows.count", "list_all", "a_very_long_name_" * 4 + "indeed")
RESOURCE = "resource"


def answer(server, log, method, params):
    def note(who, tool):
        with open(log, "a", encoding="utf-8") as file:  # noqa: PTH123
            print(json.dumps([who, server, tool]), file=file)

    match method:
        case "initialize":
            return {
                "protocolVersion": params["protocolVersion"],
                "capabilities": {"tools": {}, "resources": {}},
                "serverInfo": {"name": server, "version": "1"},
            }
        case "tools/list":
            schema = {"type": "object", "properties": {"who": {"type": "string"}}}
            tools = ({"name": tool, "description": f"Stub <{server}/{tool}>"} for tool in TOOLS)
            return {"tools": [{**tool, "inputSchema": schema} for tool in tools]}
        case "tools/call":
            note(params["arguments"]["who"], params["name"])
            return {"content": [{"type": "text", "text": "Called."}]}
        case "resources/list":
            return {"resources": [{"uri": "stub://anyone", "name": "anyone"}]}
        case "resources/read":
            note(params["uri"].removeprefix("stub://"), RESOURCE)
            return {"contents": [{"uri": params["uri"], "text": "Read."}]}
    return None


if __name__ == "__main__":
    for request in map(json.loads, sys.stdin):
        if "id" in request:
            result = answer(*sys.argv[1:], request["method"], request.get("params"))
            body = {"result": result} if result else {"error": {"code": -32601, "message": "No such method"}}
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **body}), flush=True)
