"""The level editor's drafts and strokes. Its screen is ui/editor.py."""
