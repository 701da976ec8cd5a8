"""Forms of the IR that several targets print: runtime tables, JSON Schemas and prompt text."""
