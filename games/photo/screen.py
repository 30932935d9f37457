"""The page of Photo Puzzle."""

from collections.abc import Callable
from functools import partial

from core.i18n import gettext
from core.play.clock import short_time
from core.play.occasion import Occasion
from core.play.record import Record
from core.play.thinking import Latest
from core.saved.slots import Slot
from core.web.dom.components import Child, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import gauge
from core.web.game.clock import ticking
from core.web.game.layout import menu_button
from core.web.game.menu import help_offer
from core.web.game.parts import ByInput, Common, Parts, Section
from core.web.game.screen import open_game
from core.web.game.standing import best_time_line
from core.web.pictures.chooser import PictureChooser
from core.web.pictures.gallery import gallery
from core.web.pictures.loader import PictureLoader
from core.web.pictures.picture import Picture
from core.web.pictures.preview import preview
from core.web.storage.games import first_visit
from core.web.storage.local import store
from games.photo.cuts import default_cut
from games.photo.play import PhotoPlay
from games.photo.ui import photo_storage
from games.photo.ui.cut_chooser import cut_chooser
from games.tiles.rules import Tiles
from games.tiles.ui.board import TileBoard
from games.tiles.ui.cutting import cut, daily_record
from games.tiles.ui.gauges import moves_gauge

INSTRUCTIONS = (
    gettext(
        "Drag a tile onto another and the two change places. You can also pick one tile and then "
        "the other. Tiles that look the same, such as blank sky, can stand in for each other."
    ),
    ByInput(
        mouse=gettext(
            "To play with a photo of your own, drop it on the page, paste it, or choose New "
            "picture. It stays on this device."
        ),
        touch=gettext(
            "To play with a photo of your own, choose New picture. It stays on this device."
        ),
    ),
)
pictures = PictureLoader()


async def open_screen(page: Page, fresh: Record | None = None) -> None:
    if fresh or page.route.occasion is not Occasion.OWN or Slot(store, "photo").get():
        daily = partial(daily_record, pictures, PhotoPlay)
        await open_game(
            page,
            PhotoPlay,
            build,
            daily=daily,
            prepare=lambda puzzle: pictures.load(puzzle.picture),
            fresh=fresh,
        )
        return
    await gallery()
    start = partial(_start, lambda record: page.reopen(partial(open_screen, fresh=record)))
    heading = gettext("Make a puzzle of your photo")
    first_visit.remember()
    corner = [help_offer(page, INSTRUCTIONS), menu_button(page, INSTRUCTIONS)]
    PictureChooser(page, pictures, start).show_welcome(heading, corner)


def build(page: Page, play: PhotoPlay) -> Parts:
    name = play.session.setup.map(lambda puzzle: puzzle.picture)
    picture = pictures.follow(name, play.device)
    tiles = TileBoard(page.scope, play, picture)
    gauges = [
        gauge(gettext("Time"), ticking(play, page.scope).map(short_time), name="time"),
        moves_gauge(play),
        gauge(gettext("Placed"), play.session.state.map(_placed), name="placed", needed=True),
    ]
    parts = Parts(
        tiles.board,
        gauges,
        INSTRUCTIONS,
        keys=tiles.keys(),
        cursor=tiles.cursor,
        picture=preview(page, picture),
        status=tiles.status,
    )
    if play.occasion is not Occasion.OWN:
        return parts
    chooser = PictureChooser(page, pictures, partial(_start, play.session.open_game), name)
    keeping = Latest(play.device.spawn)
    page.scope.watch(
        picture, lambda now: keeping.start(photo_storage.keep_current(play.session.save, now))
    )
    label = gettext("New picture")
    new_picture = Action(label, ["O"], partial(chooser.show, label), "images")
    shuffle = Action(gettext("Shuffle again"), ["S", "N"], play.new_game, "shuffle")
    return parts._replace(
        bar=[Common.UNDO, Common.HINT, shuffle, new_picture],
        sections=[Section(gettext("Tiles"), content=cut_chooser(play, picture), pinned=True)],
        opener=chooser.opener,
        result_details=partial(best_time_line, play),
        result_actions=lambda _: [new_picture],
    )


async def _start(open_record: Callable[[Record], object], picture: Picture) -> None:
    record = PhotoPlay.new_record(cut(picture, *default_cut(picture.width, picture.height)))
    await photo_storage.keep(picture)
    open_record(record)


def _placed(tiles: Tiles) -> Child:
    return [len(tiles.order) - len(tiles.misplaced()), el("small", f"/{len(tiles.order)}")]
