"""The scripts that make everything in sprites/. Run `python -m art` to rebuild it."""
