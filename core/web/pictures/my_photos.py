"""My photos as the player sees them: which are shown, their games, and deleting both."""

from core.i18n import gettext
from core.pictures.names import GIFT
from core.web.dom.dialogs import confirm
from core.web.dom.page import Page
from core.web.pictures import photos


async def shown_names() -> list[str]:
    return [name for name in await photos.all_names() if not name.startswith(GIFT)]


async def delete_photo(page: Page, name: str, *, in_use: bool) -> None:
    question = gettext("Its games can no longer be played.")
    if await confirm(page.scope, gettext("Delete this photo?"), question, gettext("Delete")):
        await photos.remove(name)
        if in_use:
            page.reopen()
