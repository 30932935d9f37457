"""The parts of the screen. They need the browser."""
