"""`contract` as a tool's schemas, between the real MCP server and client."""

import json

import pytest

from support.javascript import write_registry
from support.project import ROOT

PROGRAM = """
    import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
    import { McpServer } from "@modelcontextprotocol/server";
    import { contract } from "./generated/js/registry.js";

    const server = new McpServer({ name: "desk", version: "1" });
    const outputSchema = contract("lister", "direct", { bare: true });
    server.registerTool("list", { inputSchema: contract("Note"), outputSchema }, (note) => ({
      content: [],
      structuredContent: [note.text === "spoil" ? { text: 7 } : note],
    }));
    const client = new Client({ name: "user", version: "1" });
    const [near, far] = InMemoryTransport.createLinkedPair();
    await Promise.all([server.connect(far), client.connect(near)]);
    await client.listTools(); // from here on, the client holds results to the published schema
    const call = (text) => client.callTool({ name: "list", arguments: { text } });
    console.log(JSON.stringify([await call("hello"), await call("spoil"), await call(7)]));
    await client.close();
"""


@pytest.mark.slow
def test_a_tool_returns_a_list_under_a_bare_contract(project):
    types = {"Note": {"fields": {"text": {"type": "string", "required": True}}}}
    write_registry(project, types=types, agents={"lister": {"description": "Lists.", "returns": ["Note"]}})
    (project.generate() / "node_modules").symlink_to(ROOT / "node_modules")
    good, bad, refused = json.loads(project.node(PROGRAM))
    # The client asks for a revision of the protocol that needs an object, so the server adds a wrapper.
    assert good["structuredContent"] == {"result": [{"text": "hello"}]}
    assert bad["isError"] and bad["content"][0]["text"].endswith(": 0.text: expected a string, got 7")
    assert refused["content"][0]["text"].endswith(" list: text: expected a string, got 7")
