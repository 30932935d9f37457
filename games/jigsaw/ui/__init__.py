"""The parts of the page that belong to Jigsaw."""
