"""What all games share. Pure Python: only `core.web` touches the browser."""
