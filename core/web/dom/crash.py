"""What a player sees of a bug: a calm message, with the details one click away."""

import traceback

from core.i18n import gettext
from core.web.dom import notices
from core.web.dom.keyboard import Action
from core.web.dom.share import copy
from core.web.runtime.browser import window

MESSAGE = gettext(
    "Something went wrong on our side. Your saved game is safe; reload if the page is stuck."
)


def show_crash(error: Exception) -> None:
    details = "".join([f"{window.navigator.userAgent}\n", *traceback.format_exception(error)])
    window.console.error(details)
    scope = notices.warning.component.scope
    action = Action(gettext("Copy details"), [], lambda: copy(scope, details), "copy")
    notices.warning.show(MESSAGE, action, stays=True)
