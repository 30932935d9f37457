"""The page of Swap Puzzle."""

from functools import partial

from core.i18n import gettext, ngettext
from core.observable import Derived, Observable
from core.play.clock import long_time
from core.play.occasion import Occasion
from core.play.record import Record
from core.web.dom.components import Child, el, when
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, choice, gauge
from core.web.game.clock import ticking
from core.web.game.layout import roomy
from core.web.game.menu import section_view
from core.web.game.parts import Button, ByInput, Common, Parts, Section
from core.web.game.screen import open_game
from core.web.pictures.chooser import PictureChooser
from core.web.pictures.gallery import GALLERY, gallery
from core.web.pictures.loader import PictureLoader
from core.web.pictures.picture import Picture
from core.web.pictures.preview import preview
from games.swap.play import SwapPlay
from games.swap.ui.best_times import BestTimes
from games.tiles.shuffle import par
from games.tiles.ui.board import TileBoard
from games.tiles.ui.cutting import cut, daily_record
from games.tiles.ui.gauges import moves_gauge

SIDES = (3, 4, 5, 6)
INSTRUCTIONS = (
    ByInput(
        mouse=gettext(
            "Choose a picture and a size, and press Start. Click one tile and then another to swap "
            "them; click the same tile again to change your mind. Dragging works too."
        ),
        touch=gettext(
            "Choose a picture and a size, and press Start. Tap one tile and then another to swap "
            "them; tap the same tile again to change your mind. Dragging works too."
        ),
    ),
    gettext(
        "Par is the number of swaps that sends every tile straight home. The five best times of "
        "each size are kept, unless you took a hint."
    ),
)
pictures = PictureLoader(square=True)


async def open_screen(page: Page) -> None:
    daily = partial(daily_record, pictures, SwapPlay)
    await open_game(
        page,
        SwapPlay,
        build,
        first=_first,
        daily=daily,
        prepare=lambda puzzle: pictures.load(puzzle.picture),
    )


async def _first() -> Record:
    picture = await pictures.load(next(iter(await gallery())))
    return SwapPlay.new_record(cut(picture, SIDES[0], SIDES[0]))


def build(page: Page, play: SwapPlay) -> Parts:
    session = play.session
    name = session.setup.map(lambda puzzle: puzzle.picture)
    picture = pictures.follow(name, play.device)
    chooser = PictureChooser(page, pictures, partial(_change, play), name)
    time = ticking(play, page.scope).map(long_time)
    ribbon = when(
        session.outcome, lambda: el("p.ribbon.scored", gettext("Solved in {time}", time=time.get()))
    )
    tiles = TileBoard(page.scope, play, picture, ribbon)
    started = session.record.map(lambda record: record.started)
    par_text = Derived(lambda puzzle, on: par(puzzle.order) if on else "–", session.setup, started)
    gauges = [
        gauge(gettext("Time"), time, name="time"),
        moves_gauge(play),
        # Translators: Par is the number of moves to aim for, as in golf.
        gauge(gettext("Par"), par_text, name="par"),
    ]
    can_start = Derived(lambda *why_not: not any(why_not), session.under_way, play.covered)
    start = Action(
        gettext("Start"), ["S"], partial(chooser.when_loaded, play.start), "play", can_start
    )
    stop = Action(gettext("Quit"), ["Q"], play.quit, "square", started)
    parts = Parts(
        tiles.board,
        gauges,
        INSTRUCTIONS,
        bar=[Common.UNDO, Common.HINT, Common.PAUSE],
        dock=el("div.start-and-quit", button(start, "primary"), button(stop)),
        keys=tiles.keys(),
        cursor=tiles.cursor,
        picture=preview(page, picture),
        status=tiles.status,
        result_line=partial(_against_par, play),
    )
    if play.occasion is not Occasion.OWN:
        return parts
    best_times = BestTimes(play)
    again = start._replace(label=gettext("Play again"), keys=["S", "N"])
    parts = parts._replace(
        sections=[Section(gettext("Best times"), content=best_times.table(), scored=True)],
        result_details=best_times.verdict,
        result_actions=lambda _: [again],
    )
    return _with_choices(page, play, parts, chooser, picture)


def _with_choices(
    page: Page, play: SwapPlay, parts: Parts, chooser: PictureChooser, picture: Observable[Picture]
) -> Parts:
    side = play.session.setup.map(lambda puzzle: puzzle.columns)

    def resize(side: int) -> None:
        """At once, so that a picture which is still on its way gets this size too."""
        _change(play, picture.get(), side)

    def sizes() -> Child:
        return choice(gettext("Size"), {n: f"{n}×{n}" for n in SIDES}, side, resize)

    def next_picture() -> None:
        names, now = list(GALLERY), chooser.chosen.get()
        chooser.choose(names[(names.index(now) + 1) % len(names) if now in names else 0])

    heading = gettext("Picture and size")
    show = Action(gettext("Picture"), ["O"], lambda: chooser.show(heading, sizes()), "images")
    keys = [Action(gettext("Next picture"), ["C"], next_picture)]
    keys += [Action(gettext("Size"), [str(n)], partial(resize, n)) for n in SIDES]
    return parts._replace(
        bar=[*parts.bar, Button(show, hidden=roomy(page.scope))],
        beside=section_view(Section(heading, content=chooser.view(sizes(), compact=True))),
        keys=[*parts.keys, *keys],
        opener=chooser.opener,
    )


def _change(play: SwapPlay, picture: Picture, side: int | None = None) -> None:
    puzzle = play.session.setup.get()
    side = side or puzzle.columns
    if (picture.name, side) != (puzzle.picture, puzzle.columns):
        play.session.open_game(play.new_record(cut(picture, side, side)))


def _against_par(play: SwapPlay) -> str:
    over = play.session.record.get().cursor - par(play.session.setup.get().order)
    if over > 0:
        return ngettext("{count} over par", "{count} over par", over)
    if over < 0:
        return ngettext("{count} under par", "{count} under par", -over)
    if undone := play.session.record.get().taken_back:
        return ngettext(
            "On par, with {count} swap undone", "On par, with {count} swaps undone", undone
        )
    return gettext("Right on par")
