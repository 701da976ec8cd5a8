from typing import assert_type

import desk
from pydantic_ai import Agent


def record() -> desk.Ticket:
    agent = Agent("openai:model", output_type=desk.output_type("sorter", "openai-strict"))
    return assert_type(agent.run_sync("Sort it.").output, desk.Ticket)


def union() -> desk.Refund | desk.Refusal:
    agent = Agent("openai:model", output_type=desk.output_type("judge", "openai-strict"))
    return assert_type(agent.run_sync("Judge it.").output.result, desk.Refund | desk.Refusal)
