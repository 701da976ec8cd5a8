import json
import random
import shutil
from dataclasses import replace

import pytest

from contractc.lowering.prompt.io_sections import output_block
from contractc.lowering.schema.json_schema import schema_for
from contractc.lowering.schema.profiles import PROFILES
from contractc.lowering.schema.provider_limits import why_refused
from contractc.lowering.tables.catalog import catalog_for
from contractc.runtime.catalog import unpack_block, unpack_schema
from support.javascript import JS_ONLY, run_js
from support.project import ROOT, Project
from support.random_registries import random_registry


def assert_unpacks(registry):
    """As text, so that the order of properties counts."""
    catalog = catalog_for(registry, PROFILES)
    for profile in PROFILES:
        for name in registry.contracts:
            if not why_refused(type_ := registry.as_sent(name), profile):
                assert json.dumps(unpack_schema(catalog, name, profile)) == json.dumps(
                    schema_for(type_, profile)
                )
        for name in registry.tasks:
            assert unpack_block(catalog, name, profile) == output_block(registry, name, profile)


@pytest.mark.slow
def test_it_unpacks_to_what_went_in(parcels, project):
    assert_unpacks(parcels)
    assert_unpacks(Project(ROOT).load())
    for seed in range(8):
        assert_unpacks(project.write("registry.yaml", random_registry(random.Random(seed))).load())


def test_names_that_the_catalog_has_a_use_for_stay_names(project):
    fields = {name: {"type": "any", "default": {"properties": {"a": "T.a"}}} for name in ("...", "default")}
    family = {
        "discriminator": "tag",
        "fields": {"tag": {"type": "string", "required": True}},
        "variants": {"a": {}},
    }
    types = {"T": family, "properties": {"fields": fields | {"required": {"type": ["properties"]}}}}
    written = {"version": 1, "name": "odd", "targets": JS_ONLY, "types": types}
    registry = project.write("registry.yaml", written).generate().load()
    assert_unpacks(registry)
    assert run_js(project, 'return schemaFor("properties")') == schema_for(registry.types["properties"])


def test_an_edit_to_one_variant_leaves_other_entries_alone(parcels_project, project):
    shutil.copy(parcels_project / "registry.yaml", project.folder)
    before = catalog_for(project.load(), PROFILES)
    project.edit("registry.yaml", "description: Pages.", "description: Sheets.")
    after = catalog_for(project.load(), PROFILES)
    for part in ("schemas", "blocks"):
        assert after[part]["loader"] == before[part]["loader"]
    assert after["field_lines"] == before["field_lines"]
    fields = before["field_schemas"]
    assert [key for key in fields if after["field_schemas"][key] != fields[key]] == [
        "Parcel[letter]",
        "Parcel[]",
    ]
    assert "Sheets." in json.dumps(unpack_schema(after, "teller", "direct"))


def test_a_profile_that_is_not_held_shows_the_line_to_add(parcels):
    with pytest.raises(LookupError, match=r"`profiles: \[direct, portable, gemini\]` under targets.schemas"):
        unpack_schema(catalog_for(parcels, ["portable"]), "teller", "gemini")


@pytest.mark.slow
def test_no_entry_depends_on_the_other_agents_or_on_their_order():
    registry = Project(ROOT).load()
    whole = catalog_for(registry, PROFILES)
    backwards = dict(reversed(registry.agents.items()))
    assert catalog_for(replace(registry, agents=backwards), PROFILES) == whole
    alone = catalog_for(
        replace(registry, agents={"security-reviewer": backwards["security-reviewer"]}), PROFILES
    )
    assert alone["field_schemas"] == whole["field_schemas"]
    for part in ("schemas", "blocks"):
        assert alone[part]["security-reviewer"] == whole[part]["security-reviewer"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_javascript_unpacks_the_same_schemas(project, seed):
    profiles = ["direct", "openai-strict"]
    written = random_registry(random.Random(seed)) | {"agents": {}}
    written["targets"] = JS_ONLY | {"schemas": {"profiles": profiles}}
    types = project.write("registry.yaml", written).generate().load().types
    asked = [(name, one) for name in types for one in profiles if not why_refused(types[name], one)]
    unpacked = run_js(project, "return given.map((one) => schemaFor(...one))", asked)
    assert json.dumps(unpacked) == json.dumps([schema_for(types[name], one) for name, one in asked])
