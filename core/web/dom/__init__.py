"""Elements, widgets, dialogs, notices, keys and files."""
