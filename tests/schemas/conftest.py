import json
import shutil
from pathlib import Path

import pytest

from support.project import ROOT, Project

_AJV = """
    import { readFileSync } from "node:fs";
    import Ajv07 from "ajv";
    import Ajv2020 from "ajv/dist/2020.js";
    import addFormats from "ajv-formats";
    // Without `ownProperties`, every object seems to have a field called `constructor`.
    const options = { strict: true, ownProperties: true, code: { optimize: false } };
    const drafts = [new Ajv07(options), new Ajv2020(options)].map((ajv) => addFormats(ajv));
    const verdicts = JSON.parse(readFileSync(0, "utf8")).map(([schema, values]) =>
      drafts.map((ajv) => ajv.compile(schema)).map((validate) => values.map((value) => validate(value))),
    );
    console.log(JSON.stringify(verdicts));
"""


@pytest.fixture(scope="session")
def parcels_project(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("parcels"))
    shutil.copy(Path(__file__).parent / "parcels.yaml", project / "registry.yaml")
    return project


@pytest.fixture(scope="session")
def parcels(parcels_project):
    return parcels_project.load()


@pytest.fixture(scope="session")
def ajv():
    """Compiles each `(schema, values)` in strict mode, and gives the verdicts that both drafts agree on."""

    def verdicts(cases):
        both = json.loads(Project(ROOT).node(_AJV, stdin=json.dumps(cases)))
        assert all(draft_07 == draft_2020 for draft_07, draft_2020 in both)
        return [draft_07 for draft_07, _ in both]

    return verdicts
