"""What the tests of users' subclasses share."""

import pytest

PROFILES = ["direct", "openai-strict", "anthropic-strict", "gemini"]
ORDER = {"team": "billing", "rush": "soon"}


def messages(shop, *arguments, **options):
    with pytest.raises(shop.ContractError) as refusal:
        shop.parse(*arguments, **options)
    return {error["path"]: error["message"] for error in refusal.value.errors}
