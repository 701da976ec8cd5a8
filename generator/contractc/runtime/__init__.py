"""The code that runs on replies.

The command line calls it and the Python target copies it into each generated package, so it imports
only the standard library and, relatively, itself.
"""
