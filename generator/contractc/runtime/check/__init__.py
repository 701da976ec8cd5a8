"""Checking: holds a decoded value against its contract, and converts it to the contract's own form."""
