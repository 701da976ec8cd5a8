"""datamodel-code-generator gets each class by itself or in a batch, and none of that shows in the result."""

import random

import pytest

from contractc.diagnostics import Problems
from contractc.targets import python
from contractc.targets.build import Build
from contractc.targets.python.ordering import cycles


def models_of(project, memo=lambda function, texts: function(texts)):
    files = python.render(Build(project.load(), Problems(), memo), "out")
    return next(file.text for file in files if file.path.endswith("/models.py"))


def many_variants(count, **first):
    variants = {f"kind_{number}": {} for number in range(count)} | {"kind_0": first}
    tagged = {"discriminator": "kind", "fields": {"kind": {"type": "string", "required": True}}}
    return {"version": 1, "name": "sample", "types": {"Item": {**tagged, "variants": variants}}}


def remembering(answers):
    """Gives a cache that asks about one new class at a time."""
    return lambda function, texts: [
        answers.get(one) or answers.setdefault(one, *function([one])) for one in texts
    ]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["missing", "stdlib"])
def test_a_class_is_written_alike_alone_and_among_others(shapes_projects, kind):
    assert models_of(shapes_projects[kind], remembering({})) == models_of(shapes_projects[kind])


@pytest.mark.parametrize("style", ["pydantic", "stdlib"])
@pytest.mark.slow
def test_a_field_that_is_named_like_an_import_changes_no_other_class(project, style):
    kinds = {"date": {"type": "string", "format": "date"}, "Any": {"type": "any"}, "Size": {"type": "Size"}}
    types = {
        "Size": {"enum": ["small"]},
        "Hiding": {"fields": kinds},
        "Plain": {"fields": {f"other_{name}": field for name, field in kinds.items()}},
    }
    project.write(
        "registry.yaml",
        {"version": 1, "name": "sample", "targets": {"python": {"style": style}}, "types": types},
    )

    assert models_of(project, remembering({})) == models_of(project)


def test_an_edit_gives_the_library_only_the_classes_that_it_changes(project):
    answers, registry = {}, many_variants(4)
    before = models_of(project.write("registry.yaml", registry), remembering(answers))
    known = len(answers)

    registry["agents"] = {"lister": {"description": "Lists.", "tools": ["Read"], "receives": "Item"}}
    assert (models_of(project.write("registry.yaml", registry), remembering(answers)), len(answers)) == (
        before,
        known,
    )

    project.write("registry.yaml", many_variants(4, fields={"size": {"type": "integer"}}))
    after = models_of(project, remembering(answers)).splitlines()
    assert len(answers) == known + 1
    assert [line for line in after if line not in before.splitlines() and "import" not in line] == [
        "    size: int | MISSING = MISSING"
    ]


@pytest.mark.parametrize("seed", range(30))
def test_names_share_a_group_just_when_each_leads_to_the_other(seed):
    rng = random.Random(seed)
    uses = {name: rng.sample("abcdefgh", rng.randrange(3)) for name in "abcdefgh"}
    reached = {name: {name} for name in uses}
    for _ in uses:
        reached = {name: found.union(*(uses[one] for one in found)) for name, found in reached.items()}

    place = {name: index for index, group in enumerate(cycles(uses)) for name in group}

    for name in uses:
        assert {other for other in uses if place[other] == place[name]} == {
            other for other in reached[name] if name in reached[other]
        }
        assert all(place[used] <= place[name] for used in uses[name])
