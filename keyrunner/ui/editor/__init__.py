"""The level editor."""

from keyrunner.ui.editor.screen import EditorScreen

__all__ = ["EditorScreen"]
