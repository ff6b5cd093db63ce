"""Tile state and the rules: no clock, no I/O, nothing but the standard library."""
