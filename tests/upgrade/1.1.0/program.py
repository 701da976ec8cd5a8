"""Uses the whole Python API of release 1.1.0 on the library project, and prints what it gets."""

import dataclasses
import json
import sys

sys.path.insert(0, "generated/python")

import library
from library import MISSING, ContractError, models

TORN = {"kind": "torn", "book": "AB-1", "urgency": "now", "repair-by": "May", "from": 3, "cost": 4.5}
STAINED = {"kind": "stained", "book": "CD-22", "urgency": "later", "note": "Tea"}
GOOD = {"damage": [TORN, STAINED], "done": True}
BAD = {
    "damage": [
        {"kind": "torn", "book": "ab", "urgency": "now", "cost": 100, "seen_by": "me", "photo": "a.png"},
        {**STAINED, "repair-by": "May", "to": 2, "note": None, "urgncy": 1},
        {**STAINED, "kind": "lost"},
    ],
    "skipped": ["AB-1"] * 4,
    "done": "true",
}
NOTICE = {"reader": "Card 7", "progress": "READY", "text": "A page is torn.", "fees": []}
PROFILES = ["direct", "portable", "openai-strict", "gemini"]
NAMES = ["inspector", "clerk", "librarian", "Damage", "Inspection", "Claim", "Urgency", "Shelfmarks"]
NAMES += ["finder.one", "finder.all", "indexer", "Lookup", "Stars"]
FOUND = {"ok": True, "title": "Atlas", "due": "2027-01-31", "loans": {"May": 2}, "code": "A1"}
STRICT = {**FOUND, "copies": None, "stars": None, "loans": [{"key": "May", "value": 2}]}
SUBJECT = {"name": "Maps", "narrower": [{"name": "Seas", "extra": {"shelf": [1, None]}}]}


def raised(call):
    try:
        call()
    except ContractError as error:
        return {"errors": error.errors, "prompt": error.retry_prompt()}
    except (LookupError, TypeError, ValueError) as error:
        return [kind.__name__ for kind in (LookupError, TypeError, ValueError) if isinstance(error, kind)]
    raise AssertionError("nothing was raised")


reply = library.parse("inspector", f"Here it is:\n```json\n{json.dumps(GOOD)}\n```")
torn, stained = reply.damage
merged = library.merge({"inspector": reply})
markdown = library.render(NOTICE, "Notice")
history = [("clerk", markdown), ("librarian", "## Approval\n### Ruling: REDO\n### Changes\n1. Name it.")]
found = library.parse("finder.one", {"result": FOUND})
replies = iter(["No idea.", json.dumps(SUBJECT)])
Output = library.output_type("finder.all", "openai-strict")
with_nulls = {**GOOD, "skipped": None}
print(
    json.dumps(
        {
            "exports": dict.fromkeys(library.__all__, True),
            "agents": library.AGENTS,
            "classes": [type(one).__name__ for one in (reply, torn, stained, *merged)],
            "bases": [isinstance(reply, models.Inspection), isinstance(torn, library.Damage)],
            "attributes": [torn.from_, torn.repair_by, torn.cost, torn.to is MISSING],
            "dumps": [reply.model_dump(), reply.model_dump_json()],
            "built": library.TornDamage(
                kind="torn", book="AB-1", urgency="later", from_=1, cost=2
            ).model_dump(),
            "copied": stained.model_copy(update={"note": "Ink"}).model_dump(),
            "refused class": raised(lambda: stained.model_copy(update={"to": 4})),
            "frozen": raised(lambda: setattr(torn, "cost", 1)),
            "merged": [one.model_dump() for one in merged],
            "projected": library.project("Claim", merged[1]).model_dump(),
            "scalars": [library.parse("Urgency", '"now"'), library.parse("Shelfmarks", ["AB-1"])],
            "repaired": library.parse(
                "inspector", '{"damage": [], "done": "true",}', repair=True
            ).model_dump(),
            "nulls": library.parse("inspector", with_nulls, profile="openai-strict").model_dump(),
            "faults": raised(lambda: library.parse("inspector", BAD)),
            "merge faults": raised(lambda: library.merge({"inspector": {"done": True}})),
            "unknown": [
                raised(lambda: library.parse("nobody", {})),
                raised(lambda: library.render({}, "Claim")),
            ],
            "union": [type(found).__name__, found.due.year, found.copies, found.model_dump_json()],
            "union faults": raised(lambda: library.parse("finder.one", {"result": {"ok": False}})),
            "asked": library.ask("indexer", lambda feedback: next(replies)).model_dump(),
            "output type": [
                Output.model_json_schema(),
                [one.model_dump_json() for one in Output.model_validate({"result": [STRICT]}).result],
            ],
            "class schema": library.Found.model_json_schema(),
            "markdown": markdown,
            "read": library.parse("clerk", markdown).model_dump(),
            "step": dataclasses.asdict(library.next_step("notices", history)),
            "schemas": {name: {one: library.schema_for(name, one) for one in PROFILES} for name in NAMES},
            "block": library.output_block("inspector", "openai-strict").splitlines()[0],
        }
    )
)
