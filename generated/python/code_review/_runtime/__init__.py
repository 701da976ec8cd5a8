# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""The code that runs on replies.

The command line calls it and the Python target copies it into each generated package, so it imports
only the standard library, markdown-it-py (for documents) and, relatively, itself.
"""
