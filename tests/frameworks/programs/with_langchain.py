from typing import assert_type

import desk
from langchain.agents import create_agent
from langchain.agents.structured_output import ToolStrategy
from langchain_openai import ChatOpenAI


def record() -> desk.Ticket:
    reply = desk.output_type("sorter", "openai-strict")
    agent = create_agent("openai:model", response_format=ToolStrategy(reply))
    ticket = agent.invoke({"messages": [{"role": "user", "content": "Sort it."}]})["structured_response"]
    assert isinstance(ticket, reply)  # LangChain's own annotations lose the class
    return assert_type(ticket, desk.Ticket)


def union() -> desk.Refund | desk.Refusal:
    reply = desk.output_type("judge", "openai-strict")
    ruling = ChatOpenAI(model="model").with_structured_output(reply).invoke("Judge it.")
    assert isinstance(ruling, reply)
    return assert_type(ruling.result, desk.Refund | desk.Refusal)
