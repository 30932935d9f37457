"""The page of Swap Puzzle."""

from collections.abc import Callable
from functools import partial

from core.i18n import gettext, ngettext
from core.observable import Derived
from core.play.clock import long_time
from core.play.occasion import Occasion
from core.play.record import Record
from core.play.thinking import Latest
from core.web.dom.components import Child, el, when
from core.web.dom.dialogs import Dialog
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, choice, gauge
from core.web.game.clock import ticking
from core.web.game.layout import roomy
from core.web.game.menu import section_view
from core.web.game.parts import Button, Common, Parts, Section
from core.web.game.screen import open_game
from games.swap.play import SwapPlay
from games.swap.ui.best_times import BestTimes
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
        session.outcome, lambda: el("p.ribbon.scored", gettext("Solved in {time}", time=time.get()))
    )
    tiles = TileBoard(page.scope, play, picture, ribbon)
    started = session.record.map(lambda record: record.started)
    par_text = Derived(lambda puzzle, on: par(puzzle.order) if on else "–", session.setup, started)
    gauges = [gauge(gettext("Time"), time), moves_gauge(play), gauge(gettext("Par"), par_text)]
    can_start = Derived(lambda *why_not: not any(why_not), session.under_way, play.covered)
    start = Action(gettext("Start"), ["S"], play.start, "play", can_start)
    stop = Action(gettext("Quit"), ["Q"], play.quit, "square", started)
    parts = Parts(
        tiles.board,
        gauges,
        INSTRUCTIONS,
        bar=[Common.UNDO, Common.HINT, Common.PAUSE],
        dock=el("div.start-and-quit", button(start, "primary"), button(stop)),
        keys=tiles.keys(),
        picture=preview(page, picture),
        result_line=partial(_against_par, play),
    )
    if play.occasion is not Occasion.OWN:
        return parts
    best_times = BestTimes(page.scope, play)
    again = start._replace(label=gettext("Play again"), keys=["S", "N"])
    parts = parts._replace(
        sections=[Section(gettext("Best times"), content=best_times.table(), scored=True)],
        result_details=best_times.verdict,
        result_actions=lambda _: [again],
    )
    return _with_choices(page, play, parts)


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

    def chooser(choose_picture: Callable[[str], object]) -> Child:
        sizes = {n: f"{n}×{n}" for n in SIDES}
        return [
            choice(gettext("Size"), sizes, side, partial(choose, None)),
            gallery_buttons(choose_picture, name),
        ]

    def show_chooser() -> None:
        def choose_and_close(name: str) -> None:
            dialog.close()
            choose(name)

        dialog: Dialog = page.dialog(heading, chooser(choose_and_close), kind="chooser")

    heading = gettext("Picture and size")
    picture = Action(gettext("Picture"), ["O"], show_chooser, "images")
    keys = [Action(gettext("Next picture"), ["C"], next_picture)]
    keys += [Action(gettext("Size"), [str(n)], partial(choose, None, n)) for n in SIDES]
    return parts._replace(
        bar=[*parts.bar, Button(picture, hidden=roomy(page.scope))],
        beside=section_view(Section(heading, content=chooser(choose))),
        keys=[*parts.keys, *keys],
    )


def _against_par(play: SwapPlay) -> str:
    over = play.session.record.get().cursor - par(play.session.setup.get().order)
    if over > 0:
        return ngettext("{count} over par", "{count} over par", over)
    if over < 0:
        return ngettext("{count} under par", "{count} under par", -over)
    return gettext("Right on par")
