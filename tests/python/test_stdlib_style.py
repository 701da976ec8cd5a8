import inspect
import sys
import typing

import pytest


@pytest.fixture
def plain(packages):
    return packages["stdlib"]


def test_it_runs_with_only_the_standard_library(shapes_projects):
    program = """if True:
        import sys
        sys.path.insert(0, "generated/python")
        import sample
        orders = sample.ask("lister", lambda _: '{"result": [{"note": null, "floor": 2.0}]}', strict=True)
        print(sample.merge({"lister": orders})[0]["by"], orders[0]["floor"])
        print(*sample.schema_for("Small")["required"])
    """
    assert (
        shapes_projects["stdlib"].spawn(sys.executable, "-S", "-B", "-c", program).stdout
        == "lister 2\nsize\n"
    )


def test_it_gives_plain_values_of_its_own(plain):
    sent = {"note": "", "date": "2025-01-31", "extra": [1], "cast": [], "box": {"size": 2}}
    order = plain.parse("buyer", sent)

    assert order == sent
    assert order["extra"] is not sent["extra"]
    assert plain.project("Small", {"size": 1, "when": "2025-01-31"}) == {"size": 1}


def test_it_has_the_functions_and_the_faults_of_the_other_style(packages):
    def faults(package):
        with pytest.raises(package.ContractError) as refusal:
            package.parse("buyer", '{"floor": 4,\n"parcel": {"size": "x"}}')
        return refusal.value.errors

    assert faults(packages["stdlib"]) == faults(packages["missing"])
    assert {*packages["missing"].__all__} - {*packages["stdlib"].__all__} == {
        "MISSING",
        "Result",
        "output_type",
    }


def test_each_record_and_variant_is_a_typed_dict(plain):
    assert plain.Order.__required_keys__ == {"note"}
    assert typing.get_type_hints(plain.WaitStep).keys() == {"is", "title", "then", "on-failure", "until"}
    assert typing.get_type_hints(plain.Large) == {"size": int, "when": str}


def test_a_document_is_written_and_read(package_of):
    note = {"document": {"title": "Note"}, "fields": {"text": {"type": "string", "required": True}}}
    sample = package_of(python={"style": "stdlib"}, types={"Note": note})

    assert sample.parse("Note", sample.render({"text": "Hello."}, "Note")) == {"text": "Hello."}


@pytest.mark.parametrize("key", ["Any", "str", "ﬁle", "__x", "self", "a'\"\\b", "हिन्दी"], ids=ascii)
def test_users_names_and_text_stay_as_they_are(package_of, key):
    text = '"""a\u2028b\\'
    record = {"description": text, "fields": {key: {"type": "any", "description": text}}}
    names = ["Any", "TypedDict", "NotRequired"]
    sample = package_of(python={"style": "stdlib"}, types=dict.fromkeys(names, record))

    for name in names:
        assert typing.get_type_hints(getattr(sample, name)) == {key: typing.Any}
    if key in ("Any", "str", "self"):  # with other keys, a TypedDict is a call, which has no docstring
        assert inspect.getdoc(sample.Any) == text
