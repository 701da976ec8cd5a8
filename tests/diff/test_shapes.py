"""Edits of null, defaults, maps, unions, recursion, tasks and the options of targets."""

import json
from pathlib import Path

import pytest

from support.diffs import changes, summary

pytestmark = pytest.mark.slow

BOTH = "breaking values consumers"
ORDER = "[Delivered, Returned, Lost]"
DELIVERED = "Delivered: {fields: {"
OWNER = "      Owner: {type: string}\n"
TRACE = "      trace: {receives: [Speed], returns: Outcome}\n"

TYPES = [
    ("size: {", "size: {nullable: true, ", "breaking consumers Parcel.size"),
    ("Speed, nullable: true", "Speed", "breaking values Parcel.speed"),
    ("Speed, nullable: true", "{any_of: [Speed, null]}", ""),
    ("default: false", "default: true", "breaking consumers Parcel.insured"),
    (", default: false", "", "breaking consumers Parcel.insured"),
    ("default: false", "required: true", "breaking values Parcel.insured"),
    ("size: {", "size: {default: 2, ", "flagged consumers Parcel.size"),
    ("label: {type: string, required: true", "label: {type: string, default: none", "safe Parcel.label"),
    ("default: 1", "default: 2", "breaking consumers Stamp.worth; breaking values Parcel.stamps"),
    ("format: date", "format: uuid", f"{BOTH} Parcel.sent"),
    ("format: date", "format: path", "breaking consumers Parcel.sent"),
    ("label: {", "label: {format: path, ", "safe Parcel.label"),
    ("label: {", "label: {format: email, ", "breaking values Parcel.label"),
    ("exclusive_minimum: 0", "exclusive_minimum: 1", "breaking values Parcel.fee"),
    ("exclusive_minimum: 0", "exclusive_minimum: -1", "breaking consumers Parcel.fee"),
    ("fee: {", "fee: {minimum: 0, ", "breaking values Parcel.fee"),
    ("unique_items: true", "unique_items: false", "breaking consumers Parcel.stamps"),
    ("holds: {", "holds: {unique_items: true, ", "breaking values Parcel.holds"),
    ("[1, 2, 3]", "[1, 2, 3, 4]", "flagged consumers Size"),
    ("[1, 2, 3]", '["1", "2", "3"]', f"{BOTH} Size"),
    ("{type: Size}", "{type: integer}", "breaking consumers Parcel.size"),
    ("{type: Size}", "{type: string}", f"{BOTH} Parcel.size"),
    ("{map: integer}", "{map: number}", "breaking consumers Parcel.tolls{}"),
    ("{map: integer}", "[integer]", f"{BOTH} Parcel.tolls"),
    ("{map: integer}", "any", "breaking consumers Parcel.tolls"),
    ("{type: any}", "{type: string, nullable: true}", "breaking values Parcel.extra"),
    ("{text: {max_length: 20}}", "{text: {max_length: 10}}", "breaking values Note[short].text"),
    ("{text: {max_length: 20}}", "{}", "breaking consumers Note[short].text"),
    ("long: {}", "long: {refine: {text: {description: All of it.}}}", "safe Note[long].text"),
    ("long: {}", "long: {refine: {text: {example: All of it.}}}", "safe Note[long]"),
    ("max_length: 80", "max_length: 60", "breaking values Note[long].text"),
    ("injected: code", "injected: agent", f"{BOTH} Parcel.serial; breaking consumers clerk.weigh"),
    (", injected: code", "", "breaking consumers Parcel.serial"),
    ("extra: {", "extra: {injected: code, ", f"{BOTH} Parcel.extra"),
    (", was: [code]", "", "breaking values Parcel.zip"),
    ("was: [code]", "was: [code, postcode]", "safe Parcel.zip"),
    ("{table: parcels}", "{}", "breaking consumers Parcel"),
    ("{column: name}", "{column: title}", "safe Parcel.label"),
    (", strict: true", "", "breaking consumers Round"),
    ("{title: Check}", "{title: Check, strict: true}", "breaking values Check"),
    ("done: [DONE]", "done: [DONE, PARTLY]", "breaking values Round.state; flagged consumers rounds"),
]
UNIONS = [
    ("[integer, string]", "[string, integer]", ""),
    ("[integer, string]", "[integer, string, boolean]", "flagged consumers Parcel.zip"),
    ("[integer, string]", "[number, string]", "breaking consumers Parcel.zip(number)"),
    ("{any_of: [integer, string]}", "string", f"{BOTH} Parcel.zip"),
    ("{type: Size}", "{type: {any_of: [Size, boolean]}}", "breaking consumers Parcel.size"),
    (ORDER, "[Lost, Returned, Delivered]", ""),
    (ORDER, "[Delivered, Returned]", f"{BOTH} Outcome"),
    (ORDER, "[Stamp, Delivered, Returned, Lost]", "flagged consumers Outcome"),
    (ORDER, "[Delivered, Returned, Lost, {map: string}]", "flagged consumers Outcome"),
    (
        ORDER,
        "[{map: string}, Delivered, Returned, Lost]",
        "breaking consumers Outcome; flagged consumers Outcome",
    ),
    (DELIVERED, DELIVERED + "when: {type: string}, ", "safe Delivered.when"),
    (DELIVERED, DELIVERED + "why: {type: string}, ", "breaking consumers Outcome; safe Delivered.why"),
    (DELIVERED, DELIVERED + "why: {type: integer}, ", "safe Delivered.why"),
]
GENERATED_CODE = [
    (
        OWNER,
        OWNER + "      who: {type: string, injected: agent}\n",
        "breaking consumers scribe; safe Notes.who",
    ),
    (OWNER, OWNER + "      void: {type: [Note]}\n", "breaking consumers Notes.void; safe Notes.void"),
    ("  State:", "  Owner: {enum: [me]}\n  State:", "breaking consumers Notes.Owner; safe Owner"),
    ("  State:", "  AnyNote: {enum: [me]}\n  State:", "breaking consumers Note; safe AnyNote"),
    ("  State:", "  CounterResult: {enum: [me]}\n  State:", "breaking consumers counter; safe CounterResult"),
]
AGENTS = [
    (TRACE, "", f"{BOTH} clerk.trace"),
    (TRACE, TRACE + "      sort: {receives: [Speed]}\n", "flagged consumers clerk.sort"),
    (TRACE, TRACE + "      sort: {returns: Size}\n", "flagged consumers clerk.sort; flagged agents clerk"),
    ("trace: {", "trace: {description: Finds it., ", "safe clerk.trace"),
    ("returns: Notes", "tasks: {note: {returns: Notes}}", f"{BOTH} scribe; flagged consumers scribe.note"),
    ("Leads.", "Leads., tasks: {plan: {returns: Size}}", "flagged consumers chief.plan"),
    (
        "receives: [Speed]",
        "receives: [string]",
        "flagged consumers clerk.weigh; flagged agents clerk.weigh.receives[]",
    ),
    ("[slow, fast]", "[slow, fast, air]", "flagged consumers agents Speed"),
    ("read-only", "workspace-write", "flagged agents courier"),
    ("{sandbox_mode", "{model: small, sandbox_mode", "safe courier"),
    ("delegates_to: [clerk]", "delegates_to: [clerk, scribe]", "flagged agents chief"),
    (", delegates_to: [clerk]", "", "flagged agents chief; safe chief"),
    ("Leads.", "Leads., loops: [rounds]", "flagged agents chief"),
    ("Notes.,", "Notes., rules: [Be brief.],", "safe scribe"),
    ("  Notes:\n", "  Notes:\n    rules: [Be brief.]\n", "safe Notes"),
    ("Notes.,", "Notes., output: {heading: Answer},", "safe scribe"),
]
TARGETS = [
    ("{types: [Parcel]}", "{types: [Size]}", "breaking consumers targets.schemas; safe targets.schemas"),
    ("absent: missing", "absent: none", "breaking consumers targets.python"),
    ("absent: missing", "style: stdlib", "breaking consumers targets.python"),
    ("[tables, checks]", "[tables]", "breaking consumers targets.js; breaking consumers route.js"),
    ("[tables, checks]", "[tables, checks, blocks]", "safe targets.js; safe route.js"),
    ("    parts:", "    module: false\n    parts:", "breaking consumers targets.js"),
    (", types: [Size]", "", "breaking consumers route.js"),
    ("[clerk, courier]", "[clerk]", "breaking consumers targets.codex"),
    ("codex: {agents", "codex: {hooks: false, agents", "breaking consumers agents targets.codex"),
    ("codex: {agents", "codex: {max_retries: 1, agents", "safe targets.codex"),
    ("codex: {agents", "codex: {path: .codex, agents", "breaking consumers targets.codex"),
    ("targets:", "targets:\n  gemini: {}", "safe targets"),
    ("path: card.txt", "path: cards.txt", "breaking consumers targets.templates; safe targets.templates"),
    ("card.jinja", "other.jinja", "flagged consumers card.txt"),
]


@pytest.fixture
def post(project):
    project.write("card.jinja", "{{ name }}").write("other.jinja", "{{ description }}").write("route.js", "")
    return project.write("registry.yaml", Path(__file__).with_name("shapes.yaml").read_bytes())


@pytest.mark.parametrize(("old", "new", "expected"), [*TYPES, *UNIONS, *GENERATED_CODE, *AGENTS, *TARGETS])
def test_an_edit(post, old, new, expected):
    assert summary(changes(post, (old, new))) == expected


def messages(found):
    return [f"{change['subject']}: {change['message']}" for change in found]


def test_a_namespace_changes_what_each_agent_is_called(post):
    found = changes(post, ("name: post", "name: post\nnamespace: mail"))
    assert len(found) == 6
    assert messages(found)[0] == 'clerk: agent type was "clerk", is now "mail:clerk"'


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ([("speed: {type", "pace: {was: [speed], type"), ("{speed: [", "{pace: [")], "Parcel.pace"),
        ([("kind: {", "sort: {was: [kind], "), ("discriminator: kind", "discriminator: sort")], "Note.sort"),
        ([("state: {", "stage: {was: [state], "), ("Round.state", "Round.stage")], "Round.stage"),
        ([("notes: {", "items: {was: [notes], ")], "Notes.items"),
    ],
)
def test_a_rename_is_one_change_wherever_the_name_stands(post, edits, expected):
    (change,) = changes(post, *edits)
    assert summary([change]) == f"{BOTH} {expected}"
    assert change["message"].startswith("renamed from ")


IN_PLACE = """\
version: 1
name: desk
types:
  Ticket:
    discriminator: kind
    fields:
      kind: {type: string, required: true}
      mood: {enum: [calm, cross]}
      place: {type: [{fields: {size: {enum: [small, large]}}}]}
    variants:
      bug: {fields: {harm: {enum: [slight, grave]}}}
      wish: {}
"""


@pytest.mark.parametrize(
    ("name", "subject"), [("mood", "Ticket.other"), ("place", "Ticket.other"), ("harm", "Ticket[bug].other")]
)
def test_a_rename_includes_the_types_that_are_declared_in_the_field(project, name, subject):
    project.write("registry.yaml", IN_PLACE)

    assert summary(changes(project, (f"{name}: {{", f"other: {{was: [{name}], "))) == f"{BOTH} {subject}"


def test_a_type_that_is_renamed_with_its_field_is_still_compared(project):
    project.write("registry.yaml", IN_PLACE)

    found = changes(project, ("place: {", "site: {was: [place], "), ("small, ", ""))

    assert messages(found)[1:] == ['Ticket.site[].size: value "small" removed']


def test_opencodes_rules_in_another_order_may_grant_more(project):
    rules = "{opencode: {permission: {'*': allow, bash: deny}}}"
    project.write(
        "registry.yaml", f"version: 1\nname: desk\nagents:\n  a: {{description: A., hosts: {rules}}}\n"
    )

    found = changes(project, ("'*': allow, bash: deny", "bash: deny, '*': allow"))

    assert summary(found) == "flagged agents a"


def test_a_reply_that_gains_or_loses_its_wrapper(post):
    found = changes(post, ("returns: Notes", "returns: {any_of: [Notes, Lost]}"))
    assert 'scribe: its reply now stands under the key "result"' in messages(found)
    assert found[0]["touches"] == ["values", "consumers"]

    found = changes(post, ("returns: {any_of: [Notes, Lost]}", "returns: Notes"))
    assert 'scribe: its reply no longer stands under the key "result"' in messages(found)


def test_members_that_share_values_may_not_change_places(post):
    post.edit("registry.yaml", DELIVERED, DELIVERED + "why: {type: string}, ")
    assert changes(post) == []
    assert messages(changes(post, (ORDER, "[Returned, Delivered, Lost]"))) == [
        "Outcome: a value that was read as Delivered may now be read as Returned"
    ]


def test_a_name_that_only_pydantic_would_change_is_safe_for_dicts(post):
    post.edit("registry.yaml", "absent: missing", "style: stdlib")
    assert summary(changes(post, ("  State:", "  Owner: {enum: [me]}\n  State:"))) == "safe Owner"


def against(project, old_types, new_types):
    """An agent goes over from `A0` to `B0`."""
    for name, root, types in (("old.yaml", "A0", old_types), ("registry.yaml", "B0", new_types)):
        agents = {"a": {"description": "A.", "returns": root}}
        project.write(name, {"version": 1, "name": "deep", "types": types, "agents": agents})
    done = project.run_capped("diff", "--against", "old.yaml", "--format", "json")
    assert done.returncode == 1, done.stderr
    return [change for change in json.loads(done.stdout)["changes"] if change["subject"].startswith("a.")]


def test_a_union_that_doubles_at_each_level_is_compared_once_a_level(project):
    def types(letter, leaf):
        below = [f"{letter}{(level + 1) % 40}" for level in range(40)]
        return {f"{letter}{at}": {"any_of": [leaf, [one], {"map": one}]} for at, one in enumerate(below)}

    found = against(project, types("A", "number"), types("B", "string"))
    assert sum(change["message"] == 'member "number" removed' for change in found) == 40


def test_two_cycles_of_different_lengths_end(project):
    def cycle(letter, length):
        fields = ({"next": {"type": f"{letter}{(at + 1) % length}"}} for at in range(length))
        return {f"{letter}{at}": {"fields": one} for at, one in enumerate(fields)}

    found = against(project, cycle("A", 60), cycle("B", 61))
    assert "too many replaced types" in found[-1]["message"]
