"""Running a project's generated JavaScript, and checking TypeScript against its declarations."""

import json
import re

from contractc.json_text import compact
from support.project import NODE_BIN

JS_ONLY = {"agents": False, "schemas": False, "python": False}

_HARNESS = """
    import { readFileSync } from "node:fs";
    import * as registry from "./generated/js/registry.js";
    Object.assign(globalThis, registry);
    const given = JSON.parse(readFileSync(0, "utf8"));
    function thrown(action) {
      try {
        action();
      } catch (error) {
        return { name: error.name, message: error.message, errors: error.errors };
      }
      throw new Error("nothing was thrown");
    }
    console.log(JSON.stringify(await (async () => { CODE })()));
"""


def write_registry(project, js=None, name="sample", **registry):
    """Writes a registry with only the `js` target on."""
    targets = {**JS_ONLY, "js": js or {}}
    with_escapes = compact({"version": 1, "name": name, "targets": targets, **registry})
    return project.write("registry.yaml", with_escapes)


def run_js(project, code, given=None):
    """Gives what a function body returns. It sees the exports, `given`, and `thrown(() => ...)`."""
    return json.loads(project.node(_HARNESS.replace("CODE", code), stdin=json.dumps(given)))


def type_errors(project, consumer):
    """Gives what `tsc --strict` says of a consumer, in which `"registry"` is the generated module."""
    module = (project / "generated/js/registry.js").as_posix()
    folder = project.folder.with_name(f"{project.folder.name}-consumer")
    folder.mkdir(exist_ok=True)
    (folder / "use.mts").write_text(consumer.replace('"registry"', json.dumps(module)), encoding="utf-8")
    options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "--lib", "es2022"]
    done = project.spawn(NODE_BIN / "tsc", *options, folder / "use.mts", check=False)
    assert bool(done.returncode) == bool(done.stdout), done.stderr
    return done.stdout


def paths_and_codes(errors):
    return [(error["path"], error["code"]) for error in errors]


def without_object_names(data):
    """Gives the data with other names for those that TypeScript finds on every object, and so mistypes."""
    return json.loads(re.sub("constructor|toString|valueOf", lambda name: name[0].upper(), json.dumps(data)))
