"""Compiles one registry into the prompts, schemas and code that AI agents must agree on.

The command line and the generated code are the public interface. These modules are not.
"""

__version__ = "1.2.0"
