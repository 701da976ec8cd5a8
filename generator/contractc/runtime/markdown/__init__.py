"""Records as markdown documents.

A document is a tree of `layouts`, which `form` builds from its table. Each layout writes its value and reads
it back, and hands parts of its lines to the layouts inside it. While reading, it yields `notes` on what is
wrong or was not read. `outline` finds the document in a reply, `unread` decides what the text that is left
over costs, and `reader` tells that story.
"""

from .form import render_document
from .layouts.values import Placeholder
from .reader import Reading, read_document

__all__ = ["Placeholder", "Reading", "read_document", "render_document"]
