from typing import assert_type

import desk
from openai import OpenAI


def record() -> desk.Ticket:
    reply = desk.output_type("sorter", "openai-strict")
    response = OpenAI().responses.parse(model="model", input="Sort it.", text_format=reply)
    assert response.output_parsed
    return assert_type(response.output_parsed, desk.Ticket)


def union() -> desk.Refund | desk.Refusal:
    completion = OpenAI().chat.completions.parse(
        model="model",
        messages=[{"role": "user", "content": "Judge it."}],
        response_format=desk.output_type("judge", "openai-strict"),
    )
    ruling = completion.choices[0].message.parsed
    assert ruling
    return assert_type(ruling.result, desk.Refund | desk.Refusal)
