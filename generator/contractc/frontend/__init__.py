"""From the registry's text to the IR."""
