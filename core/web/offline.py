"""Playing offline, and taking a new release."""

from collections.abc import Callable


def watch(on_ready: Callable[[], None], on_update: Callable[[Callable[[], None]], None]) -> None:
    """Start caching the site. Call this once, when the first screen is ready."""
