"""Handing text to the player: by the share sheet, else the clipboard, else in a text box."""

from core.i18n import gettext
from core.routes import Route
from core.web.dom import notices
from core.web.dom.components import el
from core.web.dom.dialogs import Dialog
from core.web.runtime.browser import BrowserError, window
from core.web.runtime.scope import Scope


def full_address(route: Route) -> str:
    return f"{window.location.origin}{window.location.pathname}{route.address}"


async def share_link(scope: Scope, title: str, route: Route) -> bool:
    """False if the player thought better of it."""
    url = full_address(route)
    if hasattr(window.navigator, "share"):
        try:
            await window.navigator.share(title=title, url=url)
            return True
        except BrowserError as error:
            if getattr(error, "name", "") == "AbortError":  # The player closed the sheet.
                return False
    await copy(scope, url)
    return True


async def copy(scope: Scope, text: str) -> None:
    try:
        await window.navigator.clipboard.writeText(text)
    except (BrowserError, AttributeError):
        title = gettext("Copy this")
        box = el("textarea", value=text, readonly=True, rows=5, aria_label=title, autofocus=True)
        Dialog(scope, title, box)
        box.element.select()
    else:
        notices.tell(gettext("It is copied to the clipboard."))
