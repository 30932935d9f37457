"""The page of Photo Puzzle."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from core.i18n import gettext
from core.play.clock import short_time
from core.play.occasion import Occasion
from core.play.record import Record
from core.saved.slots import Slot
from core.web.dom.components import Child, el
from core.web.dom.dialogs import Dialog
from core.web.dom.files import FileOpener
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import gauge
from core.web.game.clock import ticking
from core.web.game.layout import menu_button
from core.web.game.parts import Common, Parts, Section
from core.web.game.screen import open_game
from core.web.runtime.browser import Js
from core.web.storage.local import store
from games.photo.cuts import default_cut
from games.photo.play import PhotoPlay
from games.photo.ui import photo_storage
from games.photo.ui.cut_chooser import cut_chooser
from games.photo.ui.welcome import invitation
from games.tiles.rules import Tiles
from games.tiles.ui.board import TileBoard
from games.tiles.ui.gauges import moves_gauge, preview
from games.tiles.ui.picture import Picture, gallery
from games.tiles.ui.picture_loader import PictureLoader

INSTRUCTIONS = (
    gettext(
        "Drag a tile onto another and the two change places. You can also tap one tile and then "
        "the other. Tiles that look the same, such as blank sky, can stand in for each other."
    ),
    gettext(
        "To play with a photo of your own, drop it on the page, paste it, or choose New picture. "
        "It stays on this device."
    ),
)
pictures = PictureLoader(photo_storage.load)


async def open_screen(page: Page, fresh: Record | None = None) -> None:
    if fresh or page.route.occasion is not Occasion.OWN or Slot(store, "photo").load():
        daily = partial(pictures.daily, PhotoPlay)
        await open_game(page, PhotoPlay, build, daily=daily, prepare=pictures.prepare, fresh=fresh)
        return
    await gallery()
    opener, invite = _chooser(page, lambda record: page.reopen(partial(open_screen, fresh=record)))
    page.show(el("div.welcome", invite()), opener, corner=menu_button(page, INSTRUCTIONS))
    # Not part of starting up, but better done before the drop than after it.
    page.scope.after(0.1, partial(import_module, "core.web.pictures.opening"))


def build(page: Page, play: PhotoPlay) -> Parts:
    picture = pictures.follow(play)
    tiles = TileBoard(page.scope, play, picture)
    gauges = [
        gauge(gettext("Time"), ticking(play, page.scope).map(short_time)),
        moves_gauge(play),
        gauge(gettext("Placed"), play.session.state.map(_placed), needed=True),
    ]
    parts = Parts(
        tiles.board, gauges, INSTRUCTIONS, keys=tiles.keys(), picture=preview(page, picture)
    )
    if play.occasion is not Occasion.OWN:
        return parts
    dialogs: list[Dialog] = []

    def start(record: Record) -> None:
        while dialogs:
            dialogs.pop().close()
        play.session.open_game(record)

    def show_chooser() -> None:
        dialogs.append(page.dialog(new_picture.label, invite(), kind="wide"))

    opener, invite = _chooser(page, start)
    page.scope.watch(picture, partial(photo_storage.keep_current, play.session.save))
    new_picture: Action = Action(gettext("New picture"), ["O"], show_chooser, "images")
    shuffle = Action(gettext("Shuffle again"), ["S", "N"], play.new_game, "shuffle")
    return parts._replace(
        bar=[Common.UNDO, Common.HINT, shuffle, new_picture],
        sections=[Section(gettext("Tiles"), content=cut_chooser(play, picture), pinned=True)],
        opener=opener,
        result_actions=lambda _: [new_picture],
    )


def _chooser(
    page: Page, start: Callable[[Record], object]
) -> tuple[FileOpener, Callable[[], Child]]:
    """What takes a file, and what makes the invitation to choose a picture."""

    def start_with(picture: Picture) -> None:
        record = PhotoPlay.new_record(picture.cut(*default_cut(picture.width, picture.height)))
        pictures.last = picture
        photo_storage.keep(picture)
        start(record)

    async def open_file(file: Js) -> None:
        from core.web.pictures.opening import open_picture

        start_with(photo_storage.compress(await open_picture(file, opener.thinking.text.put)))

    async def choose(name: str) -> None:
        start_with(await photo_storage.load(name))

    opener: FileOpener = FileOpener(page.scope, open_file)
    return opener, lambda: invitation(opener, lambda name: opener.thinking.start(choose(name)))


def _placed(tiles: Tiles) -> Child:
    return [len(tiles.order) - len(tiles.misplaced()), el("small", f"/{len(tiles.order)}")]
