"""The page of Swap Puzzle."""

from functools import partial

from core.i18n import gettext, ngettext
from core.observable import Derived
from core.play.clock import long_time
from core.play.occasion import Occasion
from core.play.record import Record
from core.play.thinking import Latest
from core.web.dom.components import Child, el, when
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, card, choice, gauge
from core.web.game.clock import ticking
from core.web.game.parts import Parts
from core.web.game.screen import open_game
from games.swap.play import SwapPlay
from games.swap.ui.best_times import best_times
from games.tiles.shuffle import par
from games.tiles.ui.board import TileBoard
from games.tiles.ui.chooser import gallery_buttons
from games.tiles.ui.gauges import moves_gauge, preview
from games.tiles.ui.picture import GALLERY, gallery, gallery_picture
from games.tiles.ui.picture_loader import PictureLoader

SIDES = (3, 4, 5, 6)
INSTRUCTIONS = (
    gettext(
        "Choose a picture and a size, and press Start. Click one tile and then another to swap "
        "them; click the same tile again to change your mind. Dragging works too."
    ),
    gettext(
        "Par is the number of swaps that sends every tile straight home. The five best times of "
        "each size are kept, unless you took a hint."
    ),
)
pictures = PictureLoader(partial(gallery_picture, square=True))


async def open_screen(page: Page) -> None:
    daily = partial(pictures.daily, SwapPlay)
    await open_game(page, SwapPlay, build, first=_first, daily=daily, prepare=pictures.prepare)


async def _first() -> Record:
    picture = await pictures.load(next(iter(await gallery())))
    return SwapPlay.new_record(picture.cut(SIDES[0], SIDES[0]))


def build(page: Page, play: SwapPlay) -> Parts:
    session, picture = play.session, pictures.follow(play)
    time = ticking(play, page.scope).map(long_time)
    ribbon = when(
        session.outcome, lambda: el("p.ribbon", gettext("Solved in {time}", time=time.get()))
    )
    tiles = TileBoard(page.scope, play, picture, ribbon)
    started = session.record.map(lambda record: record.started)
    par_text = Derived(lambda puzzle, on: par(puzzle.order) if on else "–", session.setup, started)
    gauges = [
        preview(page, picture),
        gauge(gettext("Time"), time),
        moves_gauge(play),
        gauge(gettext("Par"), par_text),
    ]
    waiting = session.under_way.map(lambda on: not on)
    start = Action(gettext("Start"), ["S"], play.start, "play", waiting)
    stop = Action(gettext("Quit"), ["Q"], play.quit, "square", started)
    parts = Parts(
        tiles.board,
        gauges,
        INSTRUCTIONS,
        keys=tiles.keys(),
        below=el("div.row.centre", button(start, "primary"), button(stop)),
        result_details=partial(_against_par, play),
    )
    return _with_choices(page, play, parts) if play.occasion is Occasion.OWN else parts


def _with_choices(page: Page, play: SwapPlay, parts: Parts) -> Parts:
    side = play.session.setup.map(lambda puzzle: puzzle.columns)
    name = play.session.setup.map(lambda puzzle: puzzle.picture)
    choosing = Latest(play.device.spawn)

    async def change(name: str, side: int) -> None:
        play.session.open_game(play.new_record((await pictures.load(name)).cut(side, side)))

    def choose(new_name: str | None = None, new_side: int | None = None) -> None:
        wanted = (new_name or name.get(), new_side or side.get())
        choosing.cancel()
        if wanted != (name.get(), side.get()):
            choosing.start(change(*wanted))

    def next_picture() -> None:
        names = list(GALLERY)
        choose(names[(names.index(name.get()) + 1) % len(names)])

    sizes = choice(gettext("Size"), {n: f"{n}×{n}" for n in SIDES}, side, partial(choose, None))
    keys = [Action(gettext("Next picture"), ["C"], next_picture)]
    keys += [Action(gettext("Size"), [str(n)], partial(choose, None, n)) for n in SIDES]
    panel = [
        card(gettext("Picture and size"), gallery_buttons(choose, name), sizes),
        card(gettext("Best times"), best_times(page.scope, play)),
    ]
    return parts._replace(panel=panel, keys=[*parts.keys, *keys])


def _against_par(play: SwapPlay) -> Child:
    over = play.session.record.get().cursor - par(play.session.setup.get().order)
    if over > 0:
        return el("p", ngettext("{count} over par.", "{count} over par.", over))
    if over < 0:
        return el("p", ngettext("{count} under par.", "{count} under par.", -over))
    return el("p", gettext("Right on par: not one swap wasted."))
