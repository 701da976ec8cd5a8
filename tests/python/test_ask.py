import asyncio
import json

import pytest

GOOD = '{"title": "Lost", "urgency": "now"}'


@pytest.fixture(params=["ask", "ask_async"])
def ask(desk, request):
    """Asks a model that gives these replies. It keeps what it was told in `ask.told`."""

    def ask(*replies, **options):
        ask.told = []

        def call(feedback):
            ask.told.append(feedback)
            if isinstance(reply := replies[len(ask.told) - 1], Exception):
                raise reply
            return reply

        async def call_async(feedback):
            return call(feedback)

        if request.param == "ask":
            return desk.ask("Headline", call, **options)
        return asyncio.run(desk.ask_async("Headline", call_async, **options))

    return ask


def test_a_bad_reply_is_sent_back_with_all_of_its_faults(desk, ask):
    assert ask("{}", "No idea.", GOOD) == desk.Headline(title="Lost", urgency="now")

    with pytest.raises(desk.ContractError) as refusal:
        desk.parse("Headline", "{}")
    assert ask.told[:2] == [None, refusal.value.retry_prompt()]


@pytest.mark.parametrize("retries", [0, 1, 3])
def test_the_last_replys_faults_are_raised(desk, ask, retries):
    with pytest.raises(desk.ContractError, match="soon"):
        ask(*["{}"] * retries, GOOD.replace("now", "soon"), GOOD, max_retries=retries)


def test_it_takes_the_options_of_parse(ask):
    assert ask(GOOD.replace("now", "NOW"), repair=True).urgency == "now"


def test_an_error_of_the_call_is_not_the_models(desk, ask):
    with pytest.raises(desk.ContractError):
        ask(desk.ContractError([]), GOOD)


@pytest.mark.parametrize("mistake", [{"max_retries": -1}, {"profile": "openai"}, {"repare": True}], ids=str)
def test_the_callers_mistake_costs_no_call(ask, mistake):
    with pytest.raises((ValueError, LookupError, TypeError), match=next(iter(mistake))):
        ask(GOOD, **mistake)
    assert ask.told == []


def test_no_reply_is_not_asked_for_again(desk, ask):
    with pytest.raises(desk.ContractError, match="no reply"):
        ask(None, GOOD)
    assert ask.told == [None]


def test_each_attempt_is_logged_if_the_variable_says_where(desk, tmp_path, monkeypatch):
    class Mine(desk.AssessorIntake):
        pass

    monkeypatch.setenv("CONTRACTC_LOG", str(tmp_path))
    replies = iter(['{"secret": 1}', '{"complaints": []}', "No."])
    desk.ask("tracer", lambda _: next(replies))
    with pytest.raises(desk.ContractError):
        desk.ask(Mine, lambda _: next(replies), max_retries=0)

    text = (tmp_path / "attempts.jsonl").read_text()
    lines = list(map(json.loads, text.splitlines()))
    assert [(line["host"], line["agent"], line["attempt"], line["outcome"]) for line in lines] == [
        ("python", "tracer", 1, "retry"),
        ("python", "tracer", 2, "valid"),
        ("python", "assessor", 1, "unverified"),
    ]
    assert lines[0]["prompt"] == lines[1]["prompt"] != lines[2]["prompt"]
    assert "secret" not in text


def test_a_call_that_must_be_awaited_is_the_callers_mistake(desk):
    async def call(feedback):
        return "{}"

    reply = call(None)
    with pytest.raises(TypeError, match="ask_async"):
        desk.ask("tracer", lambda _: reply)
    reply.close()
