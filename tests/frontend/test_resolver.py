import copy
import json
import random

import pytest
import yaml
from jsonschema import Draft7Validator

from contractc import ir
from contractc.diagnostics import CommandError
from contractc.lowering.own_schemas import registry_schema
from support.project import ROOT

DESK = """
    version: 1
    name: desk
    types:
      Short: {type: string, max_length: 20, description: A few words.}
      Ticket:
        discriminator: kind
        fields:
          kind: {type: string, required: true}
          title: {type: Short, required: true, max_length: 50, min_length: 2}
          orders: {type: [string], style: line, max_items: 3}
          sender: {type: string, injected: agent, required: true}
        variants:
          refund: {requires: [orders], fields: {amount: {type: number, required: true}}}
          invoice: {requires: [orders]}
          defect:
      Triage: {fields: {tickets: {type: [Ticket], required: true}}}
      Edited:
        from: Ticket
        omit: [sender]
        fields:
          title: {type: integer}
          last: {type: string}
          first: {type: string, after: kind}
          second: {type: string, after: kind}
      Escalated: {from: Ticket, variants: {outage: {}}}
    blocks: {one: one.md, two: two.md}
    roles:
      reader: {tools: [Read], model: haiku, blocks: [one], returns: Triage, description: Sorts.}
    agents:
      billing: {role: reader, variants: [invoice, refund], model: opus, blocks: [two, one]}
      general: {role: reader, tools: []}
      free: {description: Has every tool.}
      starred: {role: reader, tools: "*"}
      listed: {description: Has two tools., tools: "Read, Agent(a, b)"}
"""


@pytest.fixture
def desk(project):
    return project.write("registry.yaml", DESK).write("one.md", "One.").write("two.md", "Two.").load()


def tickets_of(agent):
    return ir.innermost(agent.returns.by_name["tickets"].type)


def test_what_variants_require_is_derived_for_each_agent(desk):
    billing, general = tickets_of(desk.agents["billing"]), tickets_of(desk.agents["general"])
    assert billing.required_extra == ("orders",)
    assert [billing.required_only_for(variant) for variant in billing.variants] == [("amount",), ()]
    assert general.required_extra == ()
    assert general.required_only_for(general.variants[0]) == ("orders", "amount")


def test_an_agent_sends_only_its_variants_and_no_injected_field(desk):
    billing = tickets_of(desk.agents["billing"])
    assert list(billing.by_name["kind"].type.values) == ["refund", "invoice"]
    assert "sender" not in billing.by_name
    assert not desk.types["Ticket"].by_name["sender"].required


def test_a_field_narrows_a_named_type_and_never_widens_it(desk):
    title = desk.types["Ticket"].by_name["title"]
    assert (title.type.limits, title.description) == ({"min_length": 2, "max_length": 20}, "A few words.")


def test_limits_on_text_apply_to_the_items_of_a_list(desk):
    orders = desk.types["Ticket"].by_name["orders"].type
    assert (orders.limits["max_items"], orders.item.limits["style"]) == (3, "line")


def test_a_derived_record_replaces_in_place_and_adds_where_asked(desk):
    edited = desk.types["Edited"]
    assert list(edited.by_name) == ["kind", "first", "second", "title", "orders", "last"]
    assert edited.by_name["title"].type.kind == "integer"
    assert not edited.variants


def test_a_derived_record_with_variants_keeps_the_discriminator(desk):
    escalated = desk.types["Escalated"]
    assert list(escalated.by_name[escalated.discriminator].type.values) == ["outage"]


@pytest.mark.slow
def test_variants_of_one_agent_may_limit_a_shared_field_differently(project):
    project.write("registry.yaml", DESK).write("one.md", "One.").write("two.md", "Two.")
    project.edit("registry.yaml", "defect:", "defect: {fields: {amount: {type: number, maximum: 5}}}")
    project.generate()
    for kind, exit_code in (("refund", 0), ("defect", 1)):
        reply = {"tickets": [{"kind": kind, "title": "Late", "orders": [], "amount": 9}]}
        assert project.run("validate", "general", stdin=json.dumps(reply)).exit_code == exit_code
        schema = json.loads(project.read("generated/schemas/direct/general.json"))
        assert Draft7Validator(schema).is_valid(reply) == (exit_code == 0)


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("roles: {unused: {blocks: [tone]}}", "unknown block"),
        ("roles: {unused: {returns: Reply}}", "unknown type"),
        ("types:\n  Note:\n    fields: {}\n    document:\n      title: >\n        Note\n", "One line"),
    ],
)
def test_a_slip_is_refused_before_anything_uses_it(project, rest, cause):
    with pytest.raises(CommandError, match=cause):
        project.write("registry.yaml", f"version: 1\nname: desk\n{rest}").load()


def test_an_agent_beats_its_role_and_blocks_add_up(desk):
    billing = desk.agents["billing"]
    assert (billing.model, billing.tools) == ("opus", ("Read",))
    assert [block.name for block in billing.blocks] == ["one", "two"]


def test_all_tools_and_none_stay_apart(desk):
    tools = [desk.agents[name].tools for name in ("general", "free", "starred", "listed")]
    assert tools == [(), None, None, ("Read", "Agent(a, b)")]


def test_a_source_outside_the_project_is_refused_through_a_link_too(project):
    (project.folder.parent / "secret.md").write_text("Not for agents.")
    (project / "link.md").symlink_to("../secret.md")
    for path in ("../secret.md", "link.md"):
        project.write("registry.yaml", {"version": 1, "name": "a", "agents": {"a": {"prompt": path}}})
        with pytest.raises(CommandError, match="outside the project"):
            project.load()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"- a list", "must be a mapping"),
        (b"version: 2\nname: a\nnovelty: 1", "upgrade"),
        (b"version: true\nname: a", "must be 1"),
        ("version: 1\nname: a\n".encode("utf-16"), "save the file as UTF-8"),
        ("version: 1\nname: a\ndescription: café".encode("cp1252"), "line 3 is not UTF-8"),
        (b"version: 1\n<<<<<<< HEAD\nname: a\n=======\nname: b\n>>>>>>> other\n", "merge conflict"),
    ],
)
def test_a_file_that_is_no_registry_gets_one_error(project, content, cause):
    with pytest.raises(CommandError, match=cause) as refusal:
        project.write("registry.yaml", content).load()
    assert len(refusal.value.diagnostics) == 1


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


@pytest.mark.slow
def test_a_damaged_registry_is_resolved_or_refused_with_a_place(project):
    """Every key of the format is in the root registry, so damage to it reaches every rule."""
    rng = random.Random(2)
    whole = yaml.safe_load((ROOT / "registry.yaml").read_text(encoding="utf-8"))
    whole.pop("blocks")
    for holder, key in list(slots(whole)):
        if key in ("prompt", "blocks"):
            holder.pop(key)
    places = list(slots(whole))
    odd = [
        None,
        True,
        0,
        -1,
        2.5,
        "",
        "x",
        "Finding",
        "{x}",
        [],
        [None],
        [[]],
        [{}],
        {},
        {"x": None},
        {"x": [1]},
    ]
    refused = 0
    for _ in range(120):
        damaged = copy.deepcopy(whole)
        for holder, key in rng.sample(list(slots(damaged)), 8):
            other, other_key = rng.choice(places)
            if isinstance(holder, dict) and rng.random() < 0.4:
                holder[str(other_key)] = (
                    copy.deepcopy(other[other_key]) if rng.random() < 0.6 else holder.pop(key, 1)
                )
            else:
                holder[key] = copy.deepcopy(rng.choice([rng.choice(odd), other[other_key]]))
        try:
            project.write("registry.yaml", damaged).load()
        except CommandError as refusal:
            refused += 1
            assert all(diagnostic.at.line for diagnostic in refusal.diagnostics)
    assert refused > 60


def test_a_misspelt_discriminator_is_one_error(project):
    project.write("registry.yaml", DESK.replace("discriminator: kind", "discriminator: knid"))
    with pytest.raises(CommandError, match='did you mean "kind"') as refusal:
        project.write("one.md", "One.").write("two.md", "Two.").load()
    assert len(refusal.value.diagnostics) == 1


def errors_for(project, field):
    project.write("registry.yaml", f"version: 1\nname: a\ntypes:\n  T:\n    fields:\n      f:{field}\n")
    return project.run("generate").stderr


@pytest.mark.parametrize(
    ("rest", "fix"),
    [
        ("agents:\n  a:\n    description: Sorts.\n  returns: string", "indent it further"),
        ("types:\n  T:\n    title: {type: string}\n    body: {type: string}", "under a line `fields:`"),
        ("T:\n  fields: {title: {type: string}}", "under a line `types:`"),
        ("sorter:\n  returns: string", "under a line `agents:`"),
        ("types: {T: {fields: {f: {type:string, required: true}}}}", "put a space after the colon"),
        ("types: {T: {fields: {f: {typ: string}}}}", 'did you mean "type"?'),
        ("types: {T: {fields: {f: {anyOf: [string, integer]}}}}", "`any_of: [A, B]`"),
        ("types: {T: {anyOf: [string, integer]}}", 'did you mean "any_of"?'),
        ("targets: {typescript: {}}", 'did you mean "js"?'),
    ],
)
def test_a_slip_of_layout_is_one_error_with_its_fix(project, rest, fix):
    with pytest.raises(CommandError) as refusal:
        project.write("registry.yaml", f"version: 1\nname: a\n{rest}\n").load()
    [error] = refusal.value.diagnostics
    assert fix in error.message


def test_a_refined_enum_that_lists_a_mapping_is_one_error(project):
    fields = {"kind": {"type": "string", "required": True}, "size": {"type": "Size"}}
    variants = {"big": {"refine": {"size": {"enum": [{"large": "Too big."}]}}}}
    types = {
        "Size": {"enum": ["large"]},
        "T": {"discriminator": "kind", "fields": fields, "variants": variants},
    }
    with pytest.raises(CommandError, match="not a mapping") as refusal:
        project.write("registry.yaml", {"version": 1, "name": "a", "types": types}).load()
    assert len(refusal.value.diagnostics) == 1


def test_an_unknown_key_lists_all_the_keys(project):
    message = errors_for(project, " {type: string, requird}")
    keys = registry_schema()["definitions"]["field"]["properties"]
    assert 'did you mean "required"?' in message and all(key in message for key in keys)


@pytest.mark.parametrize(
    ("field", "helps"),
    [
        (" {type: string, description: 1.0}", True),
        (" {type: string, heading: {task}}", True),
        (" {type: string, description: [draft]}", True),
        (" {type: string, description: One, two}", True),
        (" {type: string, requird}", False),
        (" {type: string, description: [one, two]}", False),
        ("\n        type: string\n        description:\n          - one", False),
        ("\n        type: string\n        description:\n          short: one", False),
        (" {type: string, required: 1}", False),
    ],
)
def test_quotes_are_advised_only_where_they_would_help(project, field, helps):
    message = errors_for(project, field)
    assert "error" in message and ("in quotes" in message) == helps
