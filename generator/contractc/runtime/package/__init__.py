"""What the generated Python package does in either style."""
