"""Triggers: the bricks they are built from, and the system that runs them."""
