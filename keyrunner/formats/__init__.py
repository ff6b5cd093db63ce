"""Levels, packs and replays as files, with errors that carry a position."""
