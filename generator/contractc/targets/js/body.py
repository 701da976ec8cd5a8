"""The expression that holds a whole registry: the same text in the module and in a script."""

from contractc.resources import TEMPLATES
from contractc.runtime import limits
from contractc.runtime.profiles import PROFILE_NAMES, sends_nulls
from contractc.runtime.styles import STYLES
from contractc.runtime.tables import Catalog, Tables
from contractc.targets.js.exports import Exports
from contractc.targets.js.syntax import literal
from contractc.templating import fill

# The port of `contractc.runtime`. Its files share one scope, since a script cannot import.
_RUNTIME = ("values", "wording", "faults", "contract", "messages", "checker", "replies", "loops", "catalog")

_LIMITS = {
    "depth": limits.MAX_DEPTH,
    "listed": limits.LISTED_FAULTS,
    "mostListed": limits.MAX_LISTED_FAULTS,
    "counted": limits.MAX_COUNTED_FAULTS,
}


def body(exports: Exports, tables: Tables, catalog: Catalog) -> str:
    sources = (TEMPLATES / "js" / "runtime" / f"{name}.js" for name in _RUNTIME)
    return fill(
        "js/body.js",
        literal=literal,
        exports=exports,
        tables=tables,
        catalog=catalog,
        limits=_LIMITS,
        styles={style: [ban._asdict() for ban in bans] for style, bans in STYLES.items()},
        sends_nulls={profile: sends_nulls(profile) for profile in PROFILE_NAMES},
        runtime="\n".join(source.read_text(encoding="utf-8") for source in sources),
    ).rstrip()
