"""A `$ref` is followed within the project, and nowhere else."""

import pytest

TEXT = {"type": "string"}


def holding(reference, **keywords):
    return {"properties": {"to": {"$ref": reference}}, "additionalProperties": False, **keywords}


def test_a_reference_starts_from_the_file_that_holds_it(project, imported):
    city = {"$defs": {"City": TEXT | {"minLength": 1}, "Unused": TEXT}}
    project.write("common/address.json", holding("post codes.json#/$defs/City"))
    project.write("common/post codes.json", city)
    types, warnings = imported(holding("../common/address.json"), "api/order.json")
    assert warnings == {}
    assert types == {
        "Order": {"fields": {"to": {"type": "Address"}}},
        "Address": {"fields": {"to": {"type": "City"}}},
        "City": TEXT | {"min_length": 1},
    }


def test_files_that_hold_each_other_give_one_type_each(project):
    project.write("a.json", holding("./b.json")).write("b.json", holding("a.json#"))
    assert project.run("import", ".").exit_code == 0
    assert list(project.load().types) == ["A", "B"]


@pytest.mark.parametrize("reference", ["https://example.invalid/order.json#/$defs/City", "#/%24defs/City"])
def test_other_spellings_of_a_place_in_the_same_file(imported, reference):
    keywords = {"$id": "https://example.invalid/order.json", "$defs": {"City": TEXT}}
    assert imported(holding(reference, **keywords)) == (
        {"Order": {"fields": {"to": {"type": "City"}}}, "City": TEXT},
        {},
    )


@pytest.mark.parametrize(
    ("reference", "cause"),
    [
        ("https://example.invalid/city.json", "it is a URL"),
        ("file://{outside}", "it is a URL"),
        ("{outside}", "outside the project"),
        ("../outside.json", "outside the project"),
        ("%2E%2E/outside.json", "outside the project"),
        ("link.json", "outside the project"),
        ("#city", "an anchor"),
        ("missing.json", "no such file"),
        ("a%00.json", "no such file"),
        (".", "no such file"),
        ("broken.json", "not valid JSON"),
    ],
)
def test_a_reference_that_may_not_be_followed_is_a_loss(project, imported, tmp_path, reference, cause):
    outside = tmp_path / "outside.json"
    outside.write_text('{"enum": ["outside"]}')
    (project.write("broken.json", "{") / "link.json").symlink_to(outside)
    types, warnings = imported(holding(reference.format(outside=outside)))
    assert types == {"Order": {"fields": {"to": {"type": "any"}}}}
    assert cause in warnings["import_loss"][0]
