"""The templates in examples/templates, run in real Python and Node."""

import json
import random
import shutil

import pytest

from support.mutations import mutated
from support.project import ROOT
from support.random_registries import random_registry

EXAMPLES = [
    {"template": "tools/constants.py.jinja", "path": "constants.py"},
    {"template": "tools/schemas.zod.js.jinja", "path": "schemas.mjs"},
]
COMMENT = {
    "text": "Thanks",
    "stars": None,
    "editor": "ann@example.com",
    "at": "2024-02-29T12:00:00+01:00",
    "time": "12:00:00Z",
    "link": "https://example.com/",
    "votes": {"up": 2},
    "extra": {"any": [1, None]},
    "outline": ["a", ["b", []]],
    "quoted": None,
    "answers": [{"text": "Welcome", "stars": 3, "public": True, "quoted": {"text": "Thanks"}}],
}
SHARED = {"title": "🙂" * 10, "urgency": "now", "due": "2024-02-29"}
VALUES = [
    ("Comment", COMMENT),
    ("Outcome", COMMENT),
    ("Outcome", {"reason": "Closed"}),
    ("Outcome", "004211"),
    ("Request", SHARED | {"topic": "refund", "order": "004211", "amount": 0.5}),
    ("Request", SHARED | {"topic": "defect", "steps": ["Open it", "Close it"]}),
]
BOTH_VERDICTS = """
    import { readFileSync } from "node:fs";
    import * as zod from "./schemas.mjs";
    import { parse, validate } from "./generated/js/registry.js";
    console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(([name, text]) => {
      const value = JSON.parse(text);
      const theirs = zod[`${name}Schema`].safeParse(value);
      const { ok, errors } = validate(name, value);
      // Zod takes half of a surrogate pair, a number that is not exact, and more URIs than the checker.
      const isLaxer = /\\\\ud[89a-f]|\\d{16}/.test(JSON.stringify(value)) || errors[0]?.path === "/link";
      if (isLaxer && theirs.success) theirs.success = ok;
      return [[ok, ok ? parse(name, value) : null], [theirs.success, theirs.success ? theirs.data : null]];
    })));
"""


@pytest.fixture(autouse=True)
def tools(project):
    shutil.copytree(ROOT / "examples/templates", project / "tools")
    (project / "node_modules").symlink_to(ROOT / "node_modules")


def test_the_constants_import_without_a_package(desk):
    project = desk(templates=EXAMPLES).generate()
    code = "from constants import *; print([STARS_VALUES, REQUEST_REQUIRED, REQUEST_FIELDS[-1]])"
    assert project.python(code) == "[[1, 2, 3], ['topic', 'title', 'urgency'], 'steps']\n"


@pytest.mark.slow
def test_zod_gives_the_verdicts_and_values_of_the_checker(desk):
    rng, donors = random.Random(0), [value for _, value in VALUES]
    cases = [(name, json.dumps(value)) for name, value in VALUES]
    cases += [(name, mutated(rng, value, donors)) for name, value in VALUES for _ in range(300)]
    verdicts = json.loads(desk(js={}, templates=EXAMPLES).generate().node(BOTH_VERDICTS, json.dumps(cases)))
    assert all(ours[0] for ours, _ in verdicts[: len(VALUES)])
    assert 100 < sum(ours[0] for ours, _ in verdicts) < len(cases) - 100
    assert [case for case, (ours, theirs) in zip(cases, verdicts, strict=True) if ours != theirs] == []


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_both_load_for_a_random_registry(project, seed):
    registry = random_registry(random.Random(seed))
    project.write(
        "registry.yaml", registry | {"targets": {"python": False, "js": False, "templates": EXAMPLES}}
    )
    project.generate().python("import constants")
    code = """
        import * as schemas from "./schemas.mjs";
        console.log(Object.values(schemas).map((schema) => schema.safeParse({})).length);
    """
    assert int(project.node(code)) == len(registry["types"])
