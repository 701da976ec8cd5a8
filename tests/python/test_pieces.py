"""datamodel-code-generator gets a registry in pieces, and none of that shows in the result."""

import random

import pytest

from contractc.diagnostics import Problems
from contractc.targets import python
from contractc.targets.build import Build
from contractc.targets.python import codegen
from contractc.targets.python.ordering import cycles


def models_of(project, memo=lambda function, texts: function(texts)):
    files = python.render(Build(project.load(), Problems(), memo), "out")
    return next(file.text for file in files if file.path.endswith("/models.py"))


def many_variants(count, **first):
    variants = {f"kind_{number}": {} for number in range(count)} | {"kind_0": first}
    tagged = {"discriminator": "kind", "fields": {"kind": {"type": "string", "required": True}}}
    return {"version": 1, "name": "sample", "types": {"Item": {**tagged, "variants": variants}}}


@pytest.mark.parametrize("kind", ["missing", "stdlib"])
def test_the_size_of_the_pieces_changes_nothing(shapes_projects, monkeypatch, kind):
    def definitions():
        """The library imports `date` under another name for a whole piece, if a field in it has that one."""
        return models_of(shapes_projects[kind]).partition("\n\n\n")[2].replace("date_aliased", "date")

    usual = definitions()
    monkeypatch.setattr(codegen, "_PIECE_SIZE", 1)

    assert definitions() == usual


def test_nor_does_writing_them_in_several_processes(shapes_projects, monkeypatch):
    usual = models_of(shapes_projects["missing"])
    monkeypatch.setattr(codegen, "_WORTH_PROCESSES", 0)

    assert models_of(shapes_projects["missing"]) == usual


def test_a_new_field_in_one_variant_is_one_piece_to_write_and_one_new_line(project):
    answers = {}

    def memo(function, texts):
        return [answers.get(text) or answers.setdefault(text, *function([text])) for text in texts]

    before = models_of(project.write("registry.yaml", many_variants(100)), memo)
    pieces = len(answers)
    after = models_of(
        project.write("registry.yaml", many_variants(100, fields={"size": {"type": "integer"}})), memo
    )

    assert pieces > 3
    assert len(answers) == pieces + 1
    assert [
        line for line in after.splitlines() if line not in before.splitlines() and "import" not in line
    ] == ["    size: int | MISSING = MISSING"]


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
