"""The page of Blokparty."""

from dataclasses import replace
from enum import StrEnum
from functools import partial

from core.board.scene import Scene
from core.i18n import gettext
from core.observable import Derived, Observable, constant
from core.play.clock import short_time
from core.play.occasion import Occasion
from core.play.play import Message
from core.play.record import Record
from core.web.board.board import Board
from core.web.board.tween import Tween
from core.web.dom import notices, sound
from core.web.dom.components import Child, when
from core.web.dom.files import FileOpener
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import gauge
from core.web.game.clock import ticking
from core.web.game.parts import Button, ByInput, Common, Parts, Section
from core.web.game.screen import daily_record, open_game
from core.web.runtime import worker
from core.web.runtime.scope import Scope
from games.blokus import rules, seats, view, words
from games.blokus.labels import BY_LINK
from games.blokus.play import BlokusPlay
from games.blokus.seats import COMPUTERS, EXACT, PERSON
from games.blokus.ui import dialogs, import_export, paint, scoreboard
from games.blokus.ui.cursor import hand_cursor
from games.blokus.ui.drag import Drag
from games.blokus.ui.lead_chart import lead_chart
from games.blokus.ui.piece_images import colour_styles
from games.blokus.ui.rulers import rulers
from games.blokus.ui.tray import Tray
from games.blokus.ui.welcome import welcome

LANDING_SECONDS = 0.6
INSTRUCTIONS = (
    gettext(
        "Place as many of your squares as you can. Your first piece covers a marked starting "
        "square. Each later piece touches your own colour at a corner, and never along an edge. "
        "Other colours may touch it anywhere. Dots mark the corners where one of your pieces fits."
    ),
    ByInput(
        mouse=gettext(
            "Choose a piece, turn it with the buttons or the wheel, and drag it to the board or "
            "click there."
        ),
        touch=gettext(
            "Choose a piece, turn it with the buttons, and drag it to the board or tap a dot. "
            "Nudge it with the arrows or by sliding a finger on the board, and press Place."
        ),
    ),
    gettext(
        "A colour that cannot move is out, and the game ends when all are. Each square placed "
        "scores 1, and each square left over costs 1. Placing all 21 pieces earns 15 more, or 20 "
        "if the single square came last."
    ),
    gettext("Players shows everyone’s pieces, and hands a seat to a friend or to the computer."),
)


class Variant(StrEnum):
    FRIENDS = BY_LINK


VARIANTS = tuple(Variant)


async def open_screen(page: Page) -> None:
    await paint.load_squares()
    if page.route.variant:
        await _open_by_link(page)
    else:
        await open_game(page, BlokusPlay, build, daily=_daily)


async def _open_by_link(page: Page) -> None:
    from games.blokus.by_link.inbox import place_of
    from games.blokus.by_link.play import FriendsPlay
    from games.blokus.ui import by_link

    record, news = await by_link.take_in(page)

    def build_by_link(page: Page, play: FriendsPlay) -> Parts:
        parts = build(page, play, by_link.sender(page, play))
        return by_link.with_link_parts(page, play, parts, news)

    slot = place_of(record.id).slot
    await open_game(page, FriendsPlay, build_by_link, variant=Variant.FRIENDS, slot_name=slot)


def build(page: Page, play: BlokusPlay, sender: Child = None) -> Parts:
    """A game by link has a `sender` in its dock, and no use for a clock or New."""
    scope, state, hand = page.scope, play.session.state, play.hand
    scope.style(colour_styles())
    play.after_move.append(partial(_after_move, play))
    outs = Derived(lambda id_, now: (id_, [side.out for side in now.sides]), play.game_id, state)
    scope.subscribe(outs, lambda _: notices.news.hide())
    scope.own(notices.news.hide)
    # The worker starts while a person turns the first piece over.
    scope.subscribe(
        hand.piece, lambda _: any(map(seats.is_computer, play.players.get())) and worker.warm_up()
    )

    set_up = partial(dialogs.set_up, page, play)
    untouched = Derived(
        lambda now, held: not (now.started or held), play.session.record, hand.shape
    )
    board = Board(
        gettext("Blokparty board"),
        _scene(scope, play),
        paint.paint,
        lambda pointing: drag.on_pointing(pointing) if play.can_move.get() else None,
        one_finger_pans=False,
        overlay=rulers(state.map(lambda now: now.variant.grid.size)),
        canvas={"on_wheel": lambda event: drag.on_wheel(event)},
    )
    drag: Drag = Drag(hand, board, scope, play.place_piece)
    tray = Tray(hand, drag, play.place_piece, play.can_move)
    if sender:
        scope.subscribe(play.to_move, lambda _: hand.put_back())
    cursor, cursor_keys = hand_cursor(scope, play, board)

    opener = FileOpener(scope, partial(import_export.open_file, page, play))
    show_players = partial(dialogs.show_players, page, play)
    players = Action(gettext("Players"), ["T"], show_players, "users")
    own = constant(play.occasion is Occasion.OWN)
    by_link = partial(set_up, by_link=True)
    actions: list[Action | Button] = [
        Action(gettext("Set up"), ["S"], set_up, "sliders-horizontal", own),
        Button(
            Action(gettext("Play by link"), ["J"], by_link, "send", own),
            hidden=constant(bool(sender)),
        ),
        Action(gettext("Results"), ["L"], partial(dialogs.show_results, page), "trophy"),
        Action(gettext("Save file"), ["Ctrl+S"], partial(import_export.save, play), "download"),
        opener.action,
        Action(
            gettext("Resign"), ["X"], partial(dialogs.resign, page, play), "flag", play.can_move
        ),
    ]
    time = gauge(gettext("Time"), ticking(play, scope).map(short_time), name="time")
    return Parts(
        board,
        [scoreboard.score_gauges(play, show_players), None if sender else time],
        INSTRUCTIONS,
        bar=[Common.UNDO, Common.HINT, players, Common.NEW],
        dock=tray.component([when(untouched, partial(welcome, play.start, set_up)), sender]),
        sections=[Section(gettext("Blokparty"), actions)],
        beside=scoreboard.other_racks(state, play.in_hand),
        floating=drag.floating_piece(),
        keys=[*cursor_keys, *tray.keys()],
        cursor=cursor,
        status=Derived(lambda new, line: Message(words.AIM) if new else line, untouched, play.line),
        opener=opener,
        reviews=True,
        chart=partial(lead_chart, play),
        result_details=lambda: scoreboard.final_scores(
            state.get(), play.players.get(), play.names.get()
        ),
        result_actions=partial(_result_actions, play),
    )


async def _daily(day: str) -> Record:
    return replace(await daily_record(BlokusPlay, day), notes=seats.write_players([PERSON, EXACT]))


def _scene(scope: Scope, play: BlokusPlay) -> Observable[Scene]:
    landed, state = Tween(scope), play.session.state
    landing = play.session.record.map(lambda record: record.played[-1:]).map(
        lambda last: rules.read_move(last[0]) if last else None
    )
    scope.subscribe(landing, lambda _: landed.run(LANDING_SECONDS))
    return Derived(
        lambda scene, last, held, reviewed: scene._replace(sprites=last + held + reviewed),
        state.map(view.position),
        Derived(view.last_pieces, state, landing, landed),
        Derived(view.held_piece, play.hand.preview, play.hand.colour),
        Derived(view.reviewed_pieces, play.marks, state.map(lambda now: now.turn or 0)),
    )


def _after_move(play: BlokusPlay) -> None:
    session = play.session
    before, after = session.state_at(session.record.get().cursor - 1), session.state.get()
    if after.turn is None:
        return
    sound.play("place")
    notices.announce(words.pieces_placed(before, after))
    if news := words.newly_out(before, after):
        notices.tell(news)


def _result_actions(play: BlokusPlay, new_game: Action) -> list[Action]:
    if play.occasion is not Occasion.OWN:
        again = Action(gettext("Try again"), ["R"], play.restart, "rotate-ccw")
        return [new_game, again] if play.result.success else [again, new_game]
    actions = [new_game._replace(label=gettext("Rematch"))]
    if level := play.next_level():
        # Translators: Play against the computer at this strength (Expert).
        label = gettext("Play {level}", level=COMPUTERS[level])
        actions.append(Action(label, ["H"], partial(play.start_at_level, level), "trophy"))
    return actions
