"""The map editor's page."""

from functools import partial
from typing import Literal

from core.errors import InputError
from core.i18n import gettext, ngettext, pgettext, translate
from core.jobs import OutOfTimeError
from core.observable import Writable
from core.play.play import Message
from core.play.thinking import Thinking
from core.routes import Route
from core.stored_sentences import translated
from core.web.dom import keyboard, notices
from core.web.dom.components import Component, el
from core.web.dom.icons import Icon
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button
from core.web.game.commands import redo_action, undo_action
from core.web.game.layout import show_parts
from core.web.game.parts import Button, ByInput, Parts, Section
from core.web.runtime.browser import Js, window
from core.web.runtime.device import device_of
from core.words import paragraph
from games.sokoban import rules, words
from games.sokoban.challenge import MAX_TITLE
from games.sokoban.editor.draft import SIDES, Draft, draft_of, problems
from games.sokoban.level import make_level
from games.sokoban.maps.collections import Collection
from games.sokoban.maps.names import UNTITLED
from games.sokoban.play import Variant
from games.sokoban.saved.progress import GAME
from games.sokoban.search import LONGER_SECONDS, SECONDS, not_found, search
from games.sokoban.ui import menus
from games.sokoban.ui.draft_list import share_draft, show_drafts
from games.sokoban.ui.editor_board import EditorBoard
from games.sokoban.ui.stored import drafts

INSTRUCTIONS = (
    ByInput(
        mouse=gettext(
            "Choose a tool, then drag to paint. Click a thing with its own tool to remove it; the "
            "right mouse button erases. Boxes and the hero may stand on portals."
        ),
        touch=gettext(
            "Choose a tool, then drag to paint. Tap a thing with its own tool to remove it. Boxes "
            "and the hero may stand on portals. Two fingers pan and zoom."
        ),
    ),
    gettext(
        "To share a map, first play it to the end without help. Your solution travels in the link "
        "as proof that it can be done. Any change to the drawing asks for a new proof."
    ),
)


class Editor:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._drawing = EditorBoard(drafts)
        self._message: Writable[Message | None] = Writable(None)
        self._thinking = Thinking(device_of(page.scope))
        self._rows = drafts.draft.map(lambda draft: draft.rows)
        self._is_playable = self._rows.map(lambda rows: not problems(rows))

    def open(self) -> None:
        page, board = self._page, self._drawing.board
        drafts.catch_up()
        page.scope.listen(window, "storage", lambda _: drafts.catch_up())
        page.scope.subscribe(self._rows, self._forget_verdict)
        draft_id = drafts.saved.map(lambda saved: saved.id)
        page.scope.watch(draft_id, lambda _: page.scope.spawn(drafts.put_away()))
        files, opener = menus.file_actions(
            page, _start_from, lambda: (self._rows.get(), drafts.saved.get().title, "")
        )
        show = Action(gettext("Drafts"), ["D"], partial(show_drafts, page), "files")
        more = [show, menus.challenges_action(page), *files, menus.levels_action(page)]
        prove, ask, share = self._proof_buttons()
        draft = [
            redo_action(drafts.redo, drafts.can_redo),
            Action(pgettext("map", "New"), ["N"], lambda: drafts.start(Draft()), "sparkles"),
            Action(pgettext("the map", "Clear"), ["R"], drafts.clear, "rotate-ccw"),
        ]
        parts = Parts(
            board,
            None,
            INSTRUCTIONS,
            bar=[undo_action(drafts.undo, drafts.can_undo), ask, prove, share],
            dock=self._drawing.tools(),
            sections=[
                Section(gettext("Map"), draft, self._map_fields(), pinned=True),
                Section(gettext("More"), more),
            ],
            title=gettext("Map editor"),
            status=drafts.draft.map(lambda draft: Message(_status(draft))),
            opener=opener,
        )
        show_parts(page, parts, self._thinking, self._message)
        keys = self._drawing.keys()
        for action in keys:
            keyboard.bind(action, page.scope)
        self._drawing.cursor.attach(page.scope)
        board.draw()

    def _proof_buttons(self) -> tuple[Action, Action, Button]:
        def symbol(proof: str) -> Icon:
            return "send" if proof else "lock"

        page, proof = self._page, drafts.draft.map(lambda draft: draft.proof)
        play = Action(
            gettext("Prove it"),
            ["T"],
            partial(page.go, Route(GAME, variant=Variant.TRIAL)),
            "play",
            self._is_playable,
        )
        ask = Action(
            # Translators: Asks the solver whether the map can be finished.
            gettext("Possible?"),
            ["I"],
            partial(self._ask, SECONDS),
            "lightbulb",
            self._is_playable,
        )
        # While it is locked Share can still be pressed, and then says what is missing.
        share = Action(gettext("Share"), ["S"], partial(share_draft, page), proof.map(symbol))
        return play, ask, Button(share, locked=proof.map(lambda steps: not steps))

    def _map_fields(self) -> Component:
        title = el(
            "input",
            type="text",
            maxlength=MAX_TITLE,
            placeholder=translate(UNTITLED),
            value=drafts.saved.map(lambda saved: saved.title),
            on_input=lambda event: drafts.rename(event.target.value),
        )
        sizes = [_size_field("width", "[", "]"), _size_field("height", ",", ".")]
        return el("div.map-fields", el("label.field", gettext("Title"), title), sizes)

    def _ask(self, seconds: float) -> None:
        async def ask() -> None:
            setup = rules.write_setup(make_level(self._rows.get()))
            try:
                moves = await search(self._thinking, "solve", setup, [], seconds=seconds)
            except OutOfTimeError:
                self._message.put(not_found(seconds, partial(self._ask, LONGER_SECONDS)))
                return
            possible = ngettext(
                "It is possible: the solver did it in {count} push. The proof is up to you.",
                "It is possible: the solver did it in {count} pushes. The proof is up to you.",
                len(moves or ()),
            )
            self._message.put(Message(possible if moves else gettext("It is proven impossible.")))

        self._thinking.start(ask())

    def _forget_verdict(self, _: object) -> None:
        self._thinking.cancel()
        self._message.put(None)


def _status(draft: Draft) -> str:
    """What the author should know about the map as it is now."""
    if wrong := problems(draft.rows):
        return paragraph(*wrong)
    if draft.proof:
        return words.ready_to_share(draft.proof)
    return gettext("Ready to play. Finish it yourself to unlock Share.")


def _size_field(side: Literal["width", "height"], less: str, more: str) -> Component:
    size = drafts.draft.map(lambda draft: getattr(draft, side))

    def resize(to: int) -> None:
        drafts.edit(
            lambda draft: draft.resized(**{"width": draft.width, "height": draft.height, side: to})
        )

    def typed(event: Js) -> None:
        """At once: waiting for a click on the board would move the square from under it."""
        text = str(event.target.value)
        if text.isdecimal() and len(text) < 9 and int(text) >= least:
            resize(int(text))
            if int(text) > most:
                entered(event, text)

    def entered(event: Js, text: str | None = None) -> None:
        if (text or event.target.value) != str(size.get()):
            event.target.value = size.get()
            notices.refuse(limits)

    def stepper(label: str, key: str, by: int, symbol: Icon) -> Component:
        possible = size.map(lambda now: now + by in SIDES)
        return button(
            Action(label, [key], lambda: resize(size.get() + by), symbol, possible, repeats=True),
            "round",
        )

    least, most = SIDES[0], SIDES[-1]
    if side == "width":
        name, smaller, larger = gettext("Width"), gettext("Narrower"), gettext("Wider")
        limits = ngettext(
            "The width is from {least} to {count} square.",
            "The width is from {least} to {count} squares.",
            most,
            least=least,
        )
    else:
        name, smaller, larger = (
            gettext("Height"),
            pgettext("less tall", "Shorter"),
            gettext("Taller"),
        )
        limits = ngettext(
            "The height is from {least} to {count} square.",
            "The height is from {least} to {count} squares.",
            most,
            least=least,
        )
    box = el(
        "input",
        type="number",
        min=least,
        max=most,
        value=size,
        aria_label=name,
        on_input=typed,
        on_change=entered,
    )
    return el(
        "div.field",
        name,
        stepper(smaller, less, -1, "minus"),
        box,
        stepper(larger, more, 1, "plus"),
    )


async def _start_from(collection: Collection) -> None:
    item = next((item for item in collection.items if item.setup), None)
    if not item:
        raise InputError(
            gettext(
                "None of those maps can be played. {reason}",
                reason=translated(collection.items[0].problem),
            )
        )
    drafts.start(draft_of(rules.read_setup(item.setup)), item.title[:MAX_TITLE])
    if len(collection.items) > 1:
        notices.tell(
            ngettext(
                "That holds {count} level.",
                "That holds {count} levels. This is the first.",
                len(collection.items),
            )
        )
