"""Where the files that ship with the compiler are: in the wheel, or at the top of a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parent
_IS_WHEEL = (PACKAGE / "templates").is_dir()
_CHECKOUT = PACKAGE.parent.parent

TEMPLATES = (PACKAGE if _IS_WHEEL else _CHECKOUT) / "templates"
RUNTIME = PACKAGE / "runtime"
CODE_REVIEW = PACKAGE / "code-review" if _IS_WHEEL else _CHECKOUT
