import asyncio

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
