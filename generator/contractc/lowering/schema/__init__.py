"""Types as JSON Schemas, for each profile."""
