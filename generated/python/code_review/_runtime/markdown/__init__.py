# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""Records as markdown documents.

Reading goes from `blocks` (markdown's own structure) through `outline` (which lines belong to which
section) and `layouts` to `scalars`. Then `surroundings` and `unread` judge the text that is in no value,
and `reader` hands the result to the checker. `writer` goes the other way, and asks those same modules
what they would misread.
"""

from .reader import Reading, read_document
from .writer import Placeholder, render_document

__all__ = ["Placeholder", "Reading", "read_document", "render_document"]
