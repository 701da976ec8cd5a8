"""The Pydantic side of the generated package. No hook and no command imports this room."""
