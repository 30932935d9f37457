"""localStorage and IndexedDB."""
