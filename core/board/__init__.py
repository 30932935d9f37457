"""What a board shows, and where it lies on its canvas."""
