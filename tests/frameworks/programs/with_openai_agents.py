from typing import assert_type

import desk
from agents import Agent, Runner


def record() -> desk.Ticket:
    reply = desk.output_type("sorter", "openai-strict")
    run = Runner.run_sync(Agent(name="sorter", output_type=reply), "Sort it.")
    return assert_type(run.final_output_as(reply, raise_if_incorrect_type=True), desk.Ticket)


def union() -> desk.Refund | desk.Refusal:
    reply = desk.output_type("judge", "openai-strict")
    run = Runner.run_sync(Agent(name="judge", output_type=reply), "Judge it.")
    return assert_type(run.final_output_as(reply).result, desk.Refund | desk.Refusal)
