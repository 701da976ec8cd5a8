"""Reading JSON: finds the one value in a model's text and decodes it."""
