"""The user's files: which text in them is ours, what may be overwritten, and how it is written."""
