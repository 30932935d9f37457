"""A short buzz, on the devices that have one."""

from core.web.runtime.browser import window
from core.web.storage.local import store

MILLISECONDS = 15

available = hasattr(window.navigator, "vibrate")
on = store.setting("setting/vibration", True)


def buzz() -> None:
    # Before the first tap, the browser would refuse and complain.
    if available and on.get() and window.navigator.userActivation.hasBeenActive:
        window.navigator.vibrate(MILLISECONDS)
