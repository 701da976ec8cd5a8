"""The layouts. Each is one class, which writes a value, reads it back, and describes its own form."""
