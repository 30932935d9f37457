"""My photos as the player sees them: which are wrapped, their games, and deleting both."""

from collections import Counter

from core.i18n import gettext, ngettext
from core.pictures.names import GIFT
from core.saved.index import readable
from core.saved.summary import Summary
from core.web.dom import notices
from core.web.dom.components import el
from core.web.dom.dialogs import confirm
from core.web.dom.page import Page
from core.web.pictures import photos
from core.web.runtime.browser import document
from core.web.storage.games import saved_games


async def is_wrapped(name: str) -> bool:
    """A gift stays out of sight until a game of it has been finished."""
    return name.startswith(GIFT) and not any(game.result for game in await _games_with(name))


async def delete_photo(page: Page, name: str, *, in_use: bool) -> None:
    """Ask first. If it is the picture of the game on the page, the page opens afresh."""
    games, titles = await _games_with(name), _titles()
    listed = [game for game in games if game.listed and not game.deleted]
    counts = Counter((titles[game.game], bool(game.result)) for game in listed)
    lines = [el("li", _games_text(*kind, count)) for kind, count in sorted(counts.items())]
    question = (
        gettext("These games go with it. Your statistics stay.")
        if lines
        else gettext("No saved game uses it.")
    )
    title, verb = gettext("Delete this photo?"), gettext("Delete")
    if not await confirm(page.scope, title, question, verb, el("ul", lines) if lines else None):
        return

    async def delete() -> None:
        for game in await _games_with(name):
            saved = saved_games(game.game)
            await saved.delete(game) if game.listed else saved.local.remove(game.key)
        await photos.remove(name)
        notices.tell(gettext("The photo is deleted."))

    async def delete_between_screens(blank: Page) -> None:
        """Or the screen would save its game again."""
        await delete()
        blank.reopen()

    page.reopen(delete_between_screens) if in_use else await delete()


async def _games_with(name: str) -> list[Summary]:
    found: list[Summary] = []
    for saved in map(saved_games, _titles()):
        found += readable([line for line in await saved.lines() if name in line])
        found += [each.summary for each in saved.local.all() if not each.summary.listed]
    return [game for game in found if game.about.get("picture") == name]


def _titles() -> dict[str, str]:
    cards = document.querySelectorAll("#home a[data-game]")
    return {card.dataset.game: card.querySelector("h2").textContent for card in cards}


def _games_text(title: str, finished: bool, count: int) -> str:
    if finished:
        return ngettext(
            "{game}: {count} finished game", "{game}: {count} finished games", count, game=title
        )
    return ngettext(
        "{game}: {count} game under way", "{game}: {count} games under way", count, game=title
    )
