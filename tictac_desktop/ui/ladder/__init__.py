"""The Ladder room."""
