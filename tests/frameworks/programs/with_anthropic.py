from typing import assert_type

import desk
from anthropic import Anthropic


def record() -> desk.Ticket:
    message = Anthropic().messages.parse(
        model="model",
        max_tokens=100,
        messages=[{"role": "user", "content": "Sort it."}],
        output_format=desk.output_type("sorter", "anthropic-strict"),
    )
    assert message.parsed_output
    return assert_type(message.parsed_output, desk.Ticket)


def union() -> desk.Refund | desk.Refusal:
    message = Anthropic().messages.parse(
        model="model",
        max_tokens=100,
        messages=[{"role": "user", "content": "Judge it."}],
        output_format=desk.output_type("judge", "anthropic-strict"),
    )
    assert message.parsed_output
    return assert_type(message.parsed_output.result, desk.Refund | desk.Refusal)
