"""How large a registry may be. Past these, a refusal is kinder than a long wait."""

from contractc.runtime.core import limits

MAX_BYTES = limits.MAX_REPLY_BYTES
MAX_DEPTH = limits.MAX_DEPTH  # a deeper type could hold no reply
MAX_NODES = 1_000_000
MAX_UNION_NODES = 10_000  # in one schema with a union, which can double at each level
