"""The page of Jigsaw, and the page that opens a gift."""

from functools import partial

from core.errors import InputError
from core.i18n import gettext, ngettext
from core.observable import Derived, Observable
from core.play.clock import short_time
from core.play.occasion import Occasion
from core.play.play import Message, Offer
from core.play.record import Record
from core.routes import Route
from core.saved.autosave import Place
from core.web.dom import notices, sound, vibration
from core.web.dom.components import el
from core.web.dom.files import FileOpener
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, gauge, icon, toggle
from core.web.game.clock import ticking
from core.web.game.parts import ByInput, Common, Parts, Section
from core.web.game.screen import open_game
from core.web.pictures.loader import PictureLoader
from core.web.pictures.picture import Picture
from core.web.runtime.browser import Js, window
from core.web.storage.games import autosave_at, saved_games
from games.jigsaw.play import GIFT, JigsawPlay
from games.jigsaw.sorting import mean
from games.jigsaw.table import Table
from games.jigsaw.ui import aids
from games.jigsaw.ui.board import JigsawBoard
from games.jigsaw.ui.chooser import PuzzleChooser
from games.jigsaw.ui.keys import playing_keys

VARIANTS = (GIFT,)
INSTRUCTIONS = (
    ByInput(
        mouse=gettext(
            "Drag a piece next to one that it fits, anywhere on the table, and they join. Or click "
            "a piece, and then where it should go. With turned pieces, a click turns one."
        ),
        touch=gettext(
            "Drag a piece next to one that it fits, anywhere on the table, and they join. Or tap a "
            "piece, and then where it should go. With turned pieces, a tap turns one."
        ),
    ),
    ByInput(
        mouse=gettext(
            "Drag the bare table to move it, and use the wheel to zoom. To move many pieces at "
            "once, choose Select or hold Shift, and draw a box round them."
        ),
        touch=gettext(
            "Drag the bare table to move it, and pinch to zoom. To move many pieces at once, "
            "choose Select and draw a box round them."
        ),
    ),
    gettext(
        "New puzzle takes a photo of your own, which stays on this device, in 4 to 1,000 pieces. "
        "Only a hint counts as help: the ghost and the sorting do not."
    ),
)
OWN_GAME = Route("jigsaw")
pictures = PictureLoader()


async def open_screen(page: Page) -> None:
    if page.route.variant == GIFT:
        _show_gift_page(page)
        return
    await open_game(page, JigsawPlay, build, prepare=lambda puzzle: pictures.load(puzzle.picture))


def build(page: Page, play: JigsawPlay) -> Parts:
    table, puzzle = play.session.state, play.session.setup
    picture = pictures.follow(puzzle.map(lambda now: now.picture), play.device)
    box = aids.BoxPicture(play)
    board = JigsawBoard(page.scope, play, picture, aids.table_colour, box.ghost)
    play.after_move.append(partial(_tell_of_move, play))
    # A message would hide the only sign on a phone that Select is on.
    page.scope.subscribe(board.controls.selecting, lambda _: play.message.put(None))

    def tidy() -> None:
        if play.tidy():
            board.show_laid_out()

    def by_colour() -> None:
        if play.group_by_colour(_colours(picture.get(), table.get())):
            board.show_laid_out()

    on = play.can_move
    # Translators: Shows only the edge pieces.
    edges = Action(gettext("Edges"), ["D"], play.toggle_edges_only, "frame", on, play.edges_only)
    select = toggle(gettext("Select"), "S", board.controls.selecting, "square-dashed-mouse-pointer")
    sorting = [
        box.ghost_action,
        select._replace(enabled=on),
        # Translators: A verb: lay the loose pieces out neatly.
        Action(gettext("Tidy"), ["A"], tidy, "layout-grid", on),
        Action(gettext("By colour"), ["C"], by_colour, "palette", on),
    ]
    parts = Parts(
        board,
        [
            gauge(gettext("Time"), ticking(play, page.scope).map(short_time), name="time"),
            gauge(
                # Translators: How many joins are still to be made.
                gettext("To join"),
                table.map(lambda now: now.group_count - 1),
                name="to-join",
                needed=True,
            ),
        ],
        INSTRUCTIONS,
        bar=[Common.UNDO, Common.HINT, edges, Common.PAUSE],
        sections=[
            Section(gettext("Sorting"), sorting, pinned=True),
            Section(gettext("Table colour"), content=aids.colour_chooser(), pinned=True),
        ],
        keys=[
            *playing_keys(board.cursor, board.hand, on, puzzle.map(lambda now: now.rotation)),
            Action(gettext("Next table colour"), ["L"], aids.next_colour),
        ],
        status=Derived(partial(_status, play, board), board.controls.selecting, play.place),
        picture=box.view(page, picture),
        result_note=lambda: (
            (text := play.gift_message.get()) and el("blockquote.gift-message", text)
        ),
    )
    return _with_choices(page, play, picture, parts) if play.occasion is Occasion.OWN else parts


def _with_choices(
    page: Page, play: JigsawPlay, picture: Observable[Picture], parts: Parts
) -> Parts:
    def give() -> None:
        from games.jigsaw.ui.gifts import show_giving

        show_giving(page, play.session.setup.get(), picture.get())

    chooser = PuzzleChooser(page, pictures, play, picture, partial(_start_gift, page))
    commands = [
        # Translators: Cut the same picture into a new jigsaw.
        Action(gettext("Cut again"), ["N"], play.new_game, "shuffle"),
        Action(gettext("Give this puzzle"), ["J"], give, "gift"),
        Action(gettext("Open a gift"), ["Shift+J"], chooser.opener.pick, "upload"),
    ]
    return parts._replace(
        bar=[*parts.bar[:-1], chooser.action],
        sections=[*parts.sections, Section(gettext("Puzzle"), commands)],
        opener=chooser.opener,
        result_actions=lambda _: [chooser.action],
    )


def _show_gift_page(page: Page) -> None:
    async def open_file(file: Js) -> None:
        from games.jigsaw.ui.gifts import open_gift

        _start_gift(page, await open_gift(file, opener.thinking.text.put))

    opener: FileOpener = FileOpener(page.scope, open_file)
    invitation = el(
        "div.interlude.gift-page",
        icon("gift"),
        el("h2", gettext("Has someone made you a jigsaw?")),
        button(Action(gettext("Open a gift"), ["O"], opener.pick, "upload"), "primary"),
        el("p.soft", gettext("Choose the file that you were sent, or drop it on this page.")),
        el("p", opener.thinking.text, role="status"),
    )
    page.show(invitation, opener)


def _start_gift(page: Page, record: Record) -> None:
    """One that was opened before goes on where it was left."""

    async def take_up(blank: Page) -> None:
        autosave = autosave_at(JigsawPlay, Place(Occasion.OWN.value))
        await saved_games(JigsawPlay.game).take_up(autosave, record)
        await open_screen(blank)

    window.history.replaceState(None, "", OWN_GAME.address)  # A reload goes on with the game.
    page.reopen(take_up)


def _status(play: JigsawPlay, board: JigsawBoard, selecting: bool, _: object) -> Message | None:
    if selecting:
        done = Offer(gettext("Done"), partial(board.controls.selecting.put, False), "S")
        return Message(gettext("Tap pieces or draw a box, then drag."), done, quiet=True)
    if play.session.record.get().moves:
        return None
    if play.gift_message.get() is not None:
        return Message(gettext("A gift for you. Its picture is a surprise."), quiet=True)
    if play.session.setup.get().rotation:
        return Message(gettext("Tap a piece to turn it."), quiet=True)
    if play.occasion is Occasion.OWN:
        return Message(gettext("New puzzle takes any size, and your own photo."), quiet=True)
    return None


def _tell_of_move(play: JigsawPlay) -> None:
    session = play.session
    left = session.state.get().group_count
    if left == session.state_at(session.record.get().cursor - 1).group_count:
        notices.announce(gettext("Nothing was joined."))
    elif left > 1:
        sound.play("click")
        vibration.buzz()
        notices.announce(
            ngettext("It fits. {count} join to go.", "It fits. {count} joins to go.", left - 1)
        )


def _colours(picture: Picture, table: Table) -> list[tuple[float, float, float]]:
    if not (cells := picture.cells(table.puzzle.columns, table.puzzle.rows)):
        raise InputError(
            gettext("This browser’s privacy settings hide the pieces’ colours from the page.")
        )
    return [mean(list(zip(cell[0::4], cell[1::4], cell[2::4], strict=True))) for cell in cells]
