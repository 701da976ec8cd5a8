"""The JSON that generated code carries."""
