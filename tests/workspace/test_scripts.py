"""The `registry` region of a hand-written script."""

import pytest

pytestmark = pytest.mark.slow

USE = "console.log(Object.keys(DESK.AGENTS).join());\n"


@pytest.fixture
def scripted(draft):
    draft.edit("registry.yaml", "js: false", "js: {inline: [flow.mjs]}")
    return draft


@pytest.mark.parametrize(
    "top",
    [
        "",
        "#!/usr/bin/env node\n",
        "'use strict';\n",
        "export const meta = { name: 'flow' };\n",
        "// About.\r\nexport const meta = {\r\n  name: '}',\r\n"
        "  /* } */ more: [{ a: `{\r\n` }], // don't\r\n} // end\r\n",
    ],
)
def test_a_missing_region_goes_where_the_script_can_use_it(scripted, states, top):
    written = (top + USE).encode()
    scripted.write("flow.mjs", written).generate()
    assert (scripted / "flow.mjs").read_bytes().startswith(top.encode())
    assert scripted.spawn("node", "flow.mjs").stdout == "whole,other,mine\n"
    assert states("--no-cache") == {}

    scripted.edit("registry.yaml", "{inline: [flow.mjs]}", "false")
    assert (scripted.generate() / "flow.mjs").read_bytes() == written


def test_markers_are_asked_for_where_no_place_is_safe(scripted, refusal):
    scripted.write("flow.mjs", "export const meta = {}; " + USE)
    assert "put the two lines `// contractc:begin registry`" in refusal()
    scripted.write(
        "flow.mjs", "{\n  // contractc:begin registry\n  // contractc:end registry\n" + USE + "}\n"
    )
    assert scripted.generate().spawn("node", "flow.mjs").stdout == "whole,other,mine\n"


def test_a_script_must_exist_and_be_utf_8(scripted, refusal):
    assert "there is no file" in refusal()
    scripted.write("flow.mjs", USE.encode("utf-16"))
    assert "save it as UTF-8" in refusal("--force")


def test_a_script_over_the_hosts_limit_is_refused(scripted, refusal):
    scripted.write("flow.mjs", "// " + "x" * 524_000 + "\n")
    assert "its host takes 524,288" in refusal()
