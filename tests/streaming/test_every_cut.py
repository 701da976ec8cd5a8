"""Random replies, cut at every point, in every profile."""

import json
import random
from itertools import pairwise

import pytest

from contractc.lowering.prompt.encoding import as_sent
from contractc.lowering.tables.contracts import registry_tables
from contractc.runtime.check.conversion import Converter
from contractc.runtime.core.contract import Contract
from contractc.runtime.core.profiles import ENCODINGS
from contractc.runtime.partial.drafts import partial_value
from contractc.runtime.replies import judge
from support.javascript import JS_ONLY, run_js
from support.random_registries import random_registry, random_value

SURROUNDINGS = [
    "%s",
    "```json\n%s\n```",
    "Here it is, with `{}` and [a link]:\n\n%s\nAsk if you need more.",
    '<think>\nPerhaps {"result": [], "title": "draft"}\n</think>%s',
]
EVERY_CUT = """
    return given.map(([name, profile, text]) => {
      const characters = [...text];
      const starts = characters.map((_, at) => characters.slice(0, at + 1).join(""));
      return starts.map((start) => parsePartial(name, start, profile) ?? null);
    });
"""


def grows_into(earlier, later):
    """Tells whether nothing of the earlier value is missing from the later one, or changed."""
    if isinstance(earlier, dict) and isinstance(later, dict):
        return all(key in later and grows_into(item, later[key]) for key, item in earlier.items())
    if isinstance(earlier, list) and isinstance(later, list):
        return len(earlier) <= len(later) and all(map(grows_into, earlier, later))
    if isinstance(earlier, str) and isinstance(later, str):
        return later.startswith(earlier)
    return type(earlier) is type(later) and earlier == later


def shuffled(rng, value):
    if isinstance(value, dict):
        return {key: shuffled(rng, value[key]) for key in rng.sample(list(value), len(value))}
    return [shuffled(rng, item) for item in value] if isinstance(value, list) else value


def random_reply(rng, task, profile):
    """Gives a valid reply, as its value and its text, of which the shortest of a few keeps the test quick."""
    values = [random_value(rng, task.returns) for _ in range(3)]
    value = sorted(values, key=lambda one: abs(len(json.dumps(one)) - 150))[0]
    sent = shuffled(
        rng, as_sent(task.reply, {"result": value} if task.is_wrapped else value, ENCODINGS[profile])
    )
    text = json.dumps(sent, ensure_ascii=rng.random() < 0.5, indent=rng.choice([None, None, 0]))
    return sent, rng.choice(SURROUNDINGS) % text


def damaged(rng, text):
    at = rng.randrange(len(text))
    return (
        text[:at]
        + rng.choice(["", "1", '"', "}", "]", ",", "x", "\n", "\\"])
        + text[at + rng.randint(0, 1) :]
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_both_languages_agree_take_nothing_back_and_end_where_parse_does(project, seed):
    rng = random.Random(seed)
    written = random_registry(rng) | {"targets": JS_ONLY | {"js": {"parts": ["checks"]}}}
    registry = project.write("registry.yaml", written).generate().load()
    tables, cases, in_python = registry_tables(registry), [], []
    for name, task in registry.tasks.items():
        contract = Contract(tables, name)
        for profile, encoding in ENCODINGS.items():
            sent, valid = random_reply(rng, task, profile)
            for text in (valid, damaged(rng, valid)):
                values = [partial_value(contract, text[: at + 1], profile) for at in range(len(text))]
                plain = json.loads(json.dumps(values))
                for earlier, later in pairwise(plain):
                    assert earlier is None or grows_into(earlier, later), (name, profile, text)
                cases.append((name, profile, text))
                in_python.append(values)

            last, verdict = in_python[-2][-1], judge(contract, valid, profile=profile)
            assert verdict.ok and grows_into(json.loads(json.dumps(last)), verdict.value), (
                name,
                profile,
                valid,
            )
            without_defaults = Converter(contract, encoding).convert(contract.root, sent)
            assert last == (without_defaults["result"] if task.is_wrapped else without_defaults)
    for case, python, javascript in zip(cases, in_python, run_js(project, EVERY_CUT, cases), strict=True):
        assert javascript == python, case
