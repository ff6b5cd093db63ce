"""Edits as level -> level operations, their history, and saving. No window."""
