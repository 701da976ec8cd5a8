"""Holds what goes to an agent, and what comes back, against its contracts.

`enforcer` decides. Each host has a module that only reads its events and writes its answers, and a hook's
bundle holds just that of its own host. Every call loads the whole bundle, so a standard module that few
calls need is imported in the function that uses it.
"""
