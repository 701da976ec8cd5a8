"""Each case is an edit, then all that is reported: the level, whom it touches, and the subject."""

import pytest

from support.diffs import changes, summary

pytestmark = pytest.mark.slow

PLACE = "      place: {type: Place}\n"
COST = "cost: {type: number, required: true}"
BODY = "      body: {"
HASTE = "  Haste: {enum: [now, soon, later]}"
WIDER_BRIEF = "flagged agents Brief.title"

FIELDS = [
    (PLACE, PLACE + "      note: {type: string}\n", "safe Fault.note"),
    (PLACE, PLACE + "      note: {type: string, requires: [due]}\n", "safe Fault.note"),
    (PLACE, PLACE + "      note: {type: string, required: true}\n", "breaking values Fault.note"),
    ("      tags: {type: [string], max_items: 5}\n", "", "breaking values consumers Fault.tags"),
    ("tags: {", "tags: {description: Labels., ", "safe Fault.tags"),
    ("tags: {", "tags: {lint: [specific], ", "safe Fault.tags[]"),
    ("tags: {", "tags: {required: true, ", "breaking values Fault.tags"),
    (COST, "cost: {type: number}", "breaking consumers Fault[damaged].cost"),
    ("cost: {type: number", "cost: {type: integer", "breaking values Fault[damaged].cost"),
    ("shelf: {type: integer", "shelf: {type: number", "breaking consumers Place.shelf"),
    ("cost: {type: number", "cost: {type: [number]", "breaking values consumers Fault[damaged].cost"),
    ("tags: {type: [string]", "tags: {type: [Urgency]", "breaking values Fault.tags[]"),
    (", injected: agent", "", "breaking consumers Fault.found_by"),
    (
        "place: {type: Place}",
        "place: {type: Source}",
        "breaking consumers Fault.place; breaking values consumers Fault.place.shelf; "
        "breaking values Fault.place.page",
    ),
]
CONSTRAINTS = [
    ("minimum: 1", "minimum: 2", "breaking values Place.shelf"),
    ("minimum: 1", "minimum: 0", "breaking consumers Place.shelf"),
    ("max_items: 5", "max_items: 4", "breaking values Fault.tags"),
    ("max_items: 5", "max_items: 5, min_items: 0", ""),
    ("max_items: 5", "max_items: 5, style: line", "breaking values Fault.tags[]"),
    ('pattern: "^P", ', "", "breaking consumers Fault.code"),
    ('"^P"', '"^P1"', "breaking values consumers Fault.code"),
    ("style: line", "style: paragraph", "breaking values Fault.title; breaking values Brief.title"),
    ("[now, soon, later]", "[now, soon, later, never]", "flagged consumers Urgency"),
    ("[now, soon, later]", "[now, soon]", "breaking values consumers Urgency"),
    ("[now, soon, later]", "{now: Today., soon: Next., later: Any day.}", "safe Urgency"),
    ("[now, soon, later]", "[later, soon, now]", ""),
]
CONDITIONS = [
    ("urgency: [now]", "urgency: [now, soon]", "breaking values Fault.due"),
    ("urgency: [now]}", "urgency: [now], kind: [lost, late]}", "breaking consumers Fault[damaged].due"),
    (", required_when: {urgency: [now]}", "", "breaking consumers Fault.due"),
    ("due: {type: string, required_when: {urgency: [now]}}", "", "breaking values consumers Fault.due"),
    ("due: {", "due: {only_when: {urgency: [now, soon]}, ", "breaking values Fault.due"),
    ("tags: {", "tags: {requires: [place], ", "breaking values Fault[damaged and late].place"),
    (
        PLACE,
        PLACE + "      note: {type: string, required_when: {urgency: [now]}}\n",
        "breaking values Fault.note; safe Fault.note",
    ),
]
VARIANTS = [
    ("late: {}", "late: {}\n      wet: {}", "flagged consumers Fault[wet]"),
    ("late: {}", "late: {requires: [tags]}", "breaking values Fault[late].tags"),
    ("        requires: [place]\n", "", "breaking consumers Fault[lost].place"),
    ("{queue: search}", "{}", "breaking consumers Fault[lost]"),
    ("[lost, late]", "[lost]", "breaking values consumers tracer"),
    ("[lost, late]", "[lost, late, damaged]", "flagged consumers tracer"),
    ("[damaged]", "[damaged, late]", "breaking consumers assessor; flagged consumers assessor"),
    (
        ", variants: [lost, late]",
        "",
        "breaking consumers tracer; breaking consumers tracer; flagged consumers tracer",
    ),
]
DOCUMENTS = [
    ("Body (short)", "Text", "breaking values Letter.body"),
    ("Body (short)", "BODY (brief)", "safe Letter.body"),
    ("{title: Letter}", "{title: Answer}", "breaking values Letter"),
    ("{title: Letter}", "{title: Letter, code_blocks: false}", "breaking values Letter"),
    ("page: {", "page: {heading: Link, ", "breaking values Letter.sources.page"),
    (
        "layout: table",
        'layout: bullets, item: "see {page}"',
        "; ".join(["breaking values Letter.sources"] * 2),
    ),
    (BODY, "      tips: {type: [string]}\n" + BODY, "safe Letter.tips"),
    ("  Place:\n", "  Place:\n    document: {title: Place}\n", "flagged consumers Place"),
]
AGENTS = [
    ("tools: [Read]", "tools: [Read, Bash]", "flagged agents tracer"),
    ("tools: [Read], ", "", "flagged agents tracer"),
    ("tools: [Read]", "tools: []", "safe tracer"),
    ("Greets.", "Greets., tools: [Bash]", "safe greeter"),
    (", frontmatter: {disallowedTools: Bash}", "", "flagged agents editor"),
    ("Greets.", "Waves., model: haiku", "safe greeter; safe greeter"),
    ("Greets.", "Greets., frontmatter: {name: host}", "breaking consumers greeter"),
    ("Greets.", "Greets., returns: Place", "flagged consumers greeter"),
    ("  greeter:", "  host:", "breaking consumers greeter; safe host"),
    ("pick: [title]", "pick: [title, tags]", "flagged agents Brief.tags"),
    ("pick: [title]", "pick: [title], fields: {title: {type: string}}", "; ".join([WIDER_BRIEF] * 3)),
    ("max_length: 40", "max_length: 50", f"breaking consumers Fault.title; {WIDER_BRIEF}"),
    ("pick: [title]", "pick: [title, urgency]", "breaking values agents Brief.urgency"),
    ("receives: Brief, ", "", "flagged agents writer"),
    (
        "receives: Brief",
        "receives: Place",
        "breaking values writer.receives.title; breaking values agents writer.receives.shelf; "
        "flagged consumers writer",
    ),
]
THE_REST = [
    ("max_cycles: 2", "max_cycles: 1", "breaking values editing"),
    ("REWRITE: rework", "REWRITE: decide", "flagged consumers editing"),
    ("    carry: [fixes]\n", "", "breaking consumers editing"),
    ("name: depot", "name: store", "breaking consumers registry"),
    ("[direct, portable]", "[direct]", "breaking consumers targets.schemas"),
    ("{KINDS: FAULT_VARIANTS}", "{}", "breaking consumers targets.js"),
    ("targets:", "targets:\n  python: false", "breaking consumers targets"),
    ("targets:", "targets:\n  python: {path: src}", "breaking consumers targets.python"),
    ("targets:", "targets:\n  docs: {}", "safe targets"),
    ("targets:", "targets:\n  python: {prompts: true}", "safe targets.python"),
    ("targets:", "log: {}\nprettier: false\ntargets:", "safe registry; safe registry"),
    ("{KINDS:", "{ask: parse, KINDS:", "breaking consumers targets.js; safe targets.js"),
    ("types:", "types:\n  Step: {enum: [one, two]}", "breaking consumers Step; safe Step"),
    ("{queue: search}", "{queue: 7}", "flagged consumers targets.js; safe Fault[lost]"),
    (
        "Greets.}",
        "Greets.}\n  lister: {description: Lists., returns: [Place]}",
        "flagged consumers targets.js; safe lister",
    ),
    ("types:", "# A comment.\ntypes:", ""),
]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [*FIELDS, *CONSTRAINTS, *CONDITIONS, *VARIANTS, *DOCUMENTS, *AGENTS, *THE_REST],
)
def test_an_edit(depot, old, new, expected):
    assert summary(changes(depot, (old, new))) == expected


def test_a_condition_on_a_new_value_rejects_nothing_stored(depot):
    found = changes(depot, ("[now, soon, later]", "[now, soon, later, late]"), ("[now]", "[now, late]"))
    assert summary(found) == "flagged consumers Urgency"


def test_an_enum_that_becomes_a_string_meets_that_strings_limits(depot):
    depot.edit("registry.yaml", "tags: {type: [string]", "tags: {type: [Urgency]")
    found = changes(depot, ("[Urgency]", "[string], max_length: 3"))
    assert summary(found) == "breaking consumers Fault.tags[]; breaking values Fault.tags[]"


def test_a_variants_field_may_become_common_but_not_the_reverse(depot):
    common = (PLACE, PLACE + "      cost: {type: number}\n")
    found = changes(depot, common, (f"fields:\n          {COST}", "requires: [cost]"))
    assert summary(found) == "safe Fault[lost and late].cost"

    found = changes(depot, common[::-1], ("requires: [cost]", f"fields: {{{COST}}}"))
    assert (
        summary(found) == "breaking values consumers Fault[lost and late].cost; breaking consumers Fault.cost"
    )


@pytest.mark.parametrize(
    ("edits", "agents"),
    [
        ([("minimum: 1", "minimum: 2")], ["assessor", "tracer"]),
        ([(COST, "cost: {type: number}")], ["assessor"]),
        ([("      late: {}\n", ""), ("[lost, late]", "[lost]")], ["tracer"]),
        ([("STUCK", "STUCK, BUSY")], ["writer"]),
    ],
)
def test_a_change_is_told_once_with_the_agents_that_it_reaches(depot, edits, agents):
    assert [change["agents"] for change in changes(depot, *edits)] == [agents]


def test_a_new_default_is_flagged_only_where_typed_code_must_set_it(depot):
    added = (PLACE, PLACE + "      tries: {type: integer, default: 1}\n")
    assert summary(changes(depot, added)) == "flagged consumers Fault.tries"
    depot.edit("registry.yaml", "js: {aliases: {KINDS: FAULT_VARIANTS}}", "js: false")
    assert summary(changes(depot, (PLACE, added[1].replace("tries", "laps")))) == "safe Fault.laps"


def test_a_type_that_outgrows_a_provider_loses_its_schema(depot):
    depot.edit("registry.yaml", "portable]", "anthropic-strict]")
    depot.edit("registry.yaml", "types:", "types:\n  Box: {fields: {size: {type: integer}}}")
    found = changes(depot, ("{size:", "{boxes: {type: [Box]}, size:"))
    assert summary(found) == "breaking consumers Box; safe Box.boxes"
    assert found[0]["message"].startswith("has no anthropic-strict schema now")


def test_a_script_loses_a_type_that_its_agents_no_longer_use(depot):
    depot.write("flow.js", "").edit(
        "registry.yaml", "js: {", "js: {inline: [{path: flow.js, agents: [tracer]}], "
    )
    found = changes(
        depot, ("urgency: {type: Urgency,", "urgency: {type: Haste,"), ("types:", f"types:\n{HASTE}")
    )
    assert summary(found) == "breaking consumers flow.js; safe Haste"


def test_a_variable_breaks_only_code_that_can_ask_for_the_prompt(depot):
    depot.write("tone.md", "Be kind to {{ guest }}.\n")
    declared = ("blocks: [tone]", "blocks: [tone], variables: [guest]")
    assert changes(depot, declared) == []
    depot.edit("registry.yaml", "targets:", "targets:\n  python: {prompts: true}")
    assert summary(changes(depot, declared[::-1])) == "breaking consumers writer"
    assert summary(changes(depot, declared)) == "breaking consumers writer"
    assert summary(changes(depot, ("prompts: true", "prompts: false"))) == "breaking consumers targets.python"


def test_snake_case_breaks_the_attributes_that_it_renames(depot):
    depot.edit("registry.yaml", "shelf:", "topShelf:")
    found = changes(depot, ("targets:", "targets:\n  python: {attributes: snake_case}"))
    assert summary(found) == "breaking consumers Place.topShelf; safe targets.python"


def test_the_claude_target_and_its_evidence(depot):
    found = changes(depot, ("targets:", "targets:\n  claude: {}"))
    assert [change["message"] for change in found] == ['target "agents" removed', 'target "claude" added']
    on = ("claude: {}", "claude: {evidence: true}")
    assert summary(changes(depot, on)) == "flagged consumers targets.claude"
    assert summary(changes(depot, on[::-1])) == "flagged agents targets.claude"


def test_a_templates_own_values_are_flagged_like_its_text(depot):
    entry = '{text: "{{ vars.side }}", path: side.txt, vars: {side: left}}'
    depot.edit("registry.yaml", "targets:", f"targets:\n  templates: [{entry}]")
    assert summary(changes(depot, ("side: left", "side: right"))) == "flagged consumers side.txt"


def test_a_template_in_the_registry_is_compared_by_its_text_and_not_by_its_line(depot):
    depot.edit("registry.yaml", "targets:", "targets:\n  templates: [{text: left, path: side.txt}]")
    assert changes(depot, ("targets:", "# A comment.\ntargets:")) == []
    assert summary(changes(depot, ("text: left", "text: right"))) == "flagged consumers side.txt"
