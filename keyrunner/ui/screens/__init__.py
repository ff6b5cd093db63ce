"""The game's screens. The editor has its own."""
