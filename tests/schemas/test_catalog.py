import gc
import shutil
import weakref

import pytest

from contractc.lowering.prompt.io_sections import output_block
from contractc.lowering.schema.json_schema import schema_for
from contractc.lowering.schema.profiles import PROFILES
from contractc.lowering.tables import catalog as catalog_module
from contractc.lowering.tables.catalog import catalog_for
from contractc.runtime.catalog import unpack_block, unpack_schema


@pytest.mark.parametrize("digits", [6, 0])
def test_it_unpacks_to_what_went_in_even_when_short_keys_collide(parcels, monkeypatch, digits):
    monkeypatch.setattr(catalog_module, "_SHORT_DIGEST", digits)
    catalog = catalog_for(parcels, PROFILES)
    for profile in PROFILES:
        for name, type_ in parcels.contracts.items():
            assert unpack_schema(catalog, name, profile) == schema_for(type_, profile)
        for name, agent in parcels.agents.items():
            assert unpack_block(catalog, name, profile) == output_block(agent, profile)


def test_it_can_hold_some_agents_only(parcels):
    catalog = catalog_for(parcels, ["gemini"], [parcels.agents["loader"]])
    assert list(catalog["schemas"]) == list(catalog["blocks"]) == ["loader"]
    assert not any(key.startswith("note#") for key in catalog["shared"])


def test_an_edit_to_one_variant_leaves_other_agents_entries_alone(parcels_project, project):
    shutil.copy(parcels_project / "registry.yaml", project.folder)
    before = catalog_for(project.load(), PROFILES)
    project.edit("registry.yaml", "description: Pages.", "description: Sheets.")
    after = catalog_for(project.load(), PROFILES)
    for part in ("schemas", "blocks"):
        assert after[part]["loader"] == before[part]["loader"]
        assert after[part]["teller"] != before[part]["teller"]
    changed = {key.partition("#")[0] for key in before["shared"].keys() ^ after["shared"].keys()}
    assert changed == {"size", "parcels", "output"}


def test_lowering_keeps_no_registry_alive(parcels_project):
    registry = parcels_project.load()
    catalog_for(registry, PROFILES)
    parcel = registry.types["Parcel"]
    nodes = [weakref.ref(node) for node in (*registry.agents.values(), parcel, *parcel.all_fields)]
    del registry, parcel
    while gc.collect():
        pass
    assert [node() for node in nodes] == [None] * len(nodes)
