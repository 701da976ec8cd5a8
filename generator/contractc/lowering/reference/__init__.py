"""The registry as tables and diagrams for people, on the reference page or in a page of their own."""
