"""Passing a verdict on: the retry prompt, `project` and `merge`."""

import pickle

import pytest

from contractc.runtime.check.checker import check
from contractc.runtime.core.faults import ContractError, retry_prompt
from contractc.runtime.records import merge, project
from support.reviews import contract, finding, places, review, tables


def test_the_retry_prompt_groups_a_repeated_fault():
    errors = check(contract(), review(*[finding(line_end=None)] * 6, finding(kind="intent"), complete=1))
    assert retry_prompt(errors).splitlines()[1:] == [
        "- findings[0]: leave line_end out instead of sending null"
        " (likewise findings[1].line_end, findings[2].line_end, findings[3].line_end and 2 more)",
        "- findings[6]: an intent finding needs spec_text (a string)",
        "- complete: expected true or false, got 1",
    ]


def test_the_retry_prompt_stays_short_when_every_fault_is_different():
    errors = check(contract(), review(**{f"{index}{'x' * 1000}": 1 for index in range(5000)}))
    assert len(retry_prompt(errors)) < 4000
    assert "more faults than these" in retry_prompt(errors)


def test_a_contract_error_reads_well_and_crosses_processes():
    error = pickle.loads(pickle.dumps(ContractError(check(contract(), review(complete=1)))))
    assert str(error) == "complete: expected true or false, got 1"
    assert error.retry_prompt().endswith(f"- {error}")


def test_project_is_an_allow_list_at_every_level():
    full = finding(agent="finder", added_later="secret", sources=[{"url": "a", "note": "secret"}])
    assert project(contract("Claim"), full) == {"title": "Off by one", "sources": [{"url": "a"}]}


def test_project_shares_nothing_with_its_input():
    full = finding(tags=["a"], sources=[{"url": "a"}])
    kept = project(contract("Finding"), full)
    kept["tags"].clear()
    kept["sources"][0].clear()
    assert full == finding(tags=["a"], sources=[{"url": "a"}])


def test_project_checks_its_result():
    with pytest.raises(ContractError) as raised:
        project(contract("Claim"), {"title": {"evidence": "secret"}})
    assert places(raised.value.errors) == [("/title", "type")]


def test_merge_stamps_copies_in_order():
    hole = finding(kind="security", attack_vector="A URL.")
    replies = {
        "guard": review(hole),
        "builder": {"summary": "Done.", "changes": []},
        "finder": review(finding(), finding(title="Second")),
    }
    assert merge(tables(), replies) == [
        ("Finding", {**hole, "agent": "guard"}),
        ("Finding", finding(agent="finder")),
        ("Finding", finding(title="Second", agent="finder")),
    ]
    assert "agent" not in hole


def test_merge_takes_only_agents():
    with pytest.raises(LookupError, match='unknown agent "Review"'):
        merge(tables(), {"Review": review()})
