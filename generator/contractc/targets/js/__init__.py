"""The `js` target: one dependency-free ES module, its types, and its copies inside workflow scripts."""

from collections.abc import Iterator

from contractc import json_text
from contractc.names import kebab_case
from contractc.targets.build import Build
from contractc.targets.js.body import body
from contractc.targets.js.exports import Exports, exports_of
from contractc.targets.js.inline import inline
from contractc.targets.js.syntax import without_prettier
from contractc.targets.js.typings import typings
from contractc.templating import fill
from contractc.workspace.outputs import File, Output


def render(build: Build, folder: str) -> Iterator[Output]:
    registry = build.registry
    exports = exports_of(registry, build.problems)
    if registry.targets.js_module:
        for name, text in _module(build, exports).items():
            yield File(
                f"{folder}/{name}", text, registry.targets.at["js"], has_own_layout=name == "package.json"
            )
    for script in registry.targets.js_inline:
        yield inline(build, exports, script)


def _module(build: Build, exports: Exports) -> dict[str, str]:
    registry = build.registry
    return {
        "registry.js": fill(
            "js/registry.js",
            notice=build.notice,
            exports=exports,
            body=without_prettier(body(build, registry, exports, build.catalog)),
        ),
        "registry.d.ts": typings(build, exports),
        "package.json": fill(
            "js/package.json",
            name=json_text.compact(kebab_case(registry.name)),
            notice=json_text.compact(build.notice),
        ),
    }
