"""The map editor's page."""

from functools import partial
from typing import Literal

from core.errors import InputError
from core.jobs import OutOfTimeError
from core.observable import Derived, Writable
from core.routes import Route
from core.web.dom import keyboard, notices
from core.web.dom.components import Child, Component, el
from core.web.dom.files import FileReceiver
from core.web.dom.icons import Icon
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, card
from core.web.game.toolbar import toolbar_of
from core.web.runtime.browser import Js, window
from core.web.runtime.scope import Latest
from core.words import counted
from games.sokoban import rules
from games.sokoban.challenge import MAX_TITLE, UNTITLED
from games.sokoban.collections import Shelf
from games.sokoban.editor.draft import SIDES, Draft, draft_of, problems
from games.sokoban.level import make_level
from games.sokoban.progress import GAME
from games.sokoban.ui import import_export, menus
from games.sokoban.ui.draft_list import share_draft, show_drafts, sketchbook
from games.sokoban.ui.editor_board import Easel
from games.sokoban.ui.search import LONGER_SECONDS, SECONDS, not_found, search

INSTRUCTIONS = (
    "Choose a tool, then drag to paint. Tap a thing with its own tool to remove it; the right "
    "mouse button erases. Boxes and the hero may stand on portals. Two fingers pan and zoom.",
    "To share a map, first play it to the end without help. Your solution travels in the link "
    "as proof that it can be done. Any change to the drawing asks for a new proof.",
)


class Editor:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._easel = Easel(sketchbook)
        self._message: Writable[Child] = Writable(None)
        self._thinking = Latest(page.scope)
        self._rows = sketchbook.draft.map(lambda draft: draft.rows)
        self._problems = self._rows.map(problems)
        self._is_playable = self._problems.map(lambda found: not found)

    def open(self) -> None:
        page, board = self._page, self._easel.board
        sketchbook.catch_up()
        page.scope.listen(window, "storage", lambda _: sketchbook.catch_up())
        page.scope.subscribe(self._rows, self._forget_verdict)
        page.show(
            el(
                "div.table.editor",
                el(
                    "div.play",
                    self._easel.tools(),
                    el("div.stage", board),
                    el(
                        "div.message",
                        Derived(_standing, self._message, self._problems, sketchbook.draft),
                        role="status",
                    ),
                ),
                el(
                    "div.side",
                    el("div.panel", self._proof_card(), self._map_card(), self._files_card()),
                ),
            ),
            toolbar=self._toolbar(),
            title="Map editor",
        )
        for action in (*self._easel.keys(), *board.zoom_actions()):
            keyboard.bind(action, page.scope)
        board.draw()

    def _toolbar(self) -> Component:
        book = sketchbook
        clear = partial(book.edit, Draft.cleared)
        actions = [
            Action("Undo", ["U", "Ctrl+Z"], book.undo, "undo-2", book.can_undo, repeats=True),
            Action(
                "Redo",
                ["Y", "Ctrl+Shift+Z", "Ctrl+Y"],
                book.redo,
                "redo-2",
                book.can_redo,
                repeats=True,
            ),
            Action("New", ["N"], lambda: book.start(Draft()), "sparkles"),
            Action("Clear", ["R"], clear, "rotate-ccw"),
        ]
        return toolbar_of(self._page, actions, INSTRUCTIONS)

    def _proof_card(self) -> Component:
        def symbol(proof: str) -> Icon:
            return "send" if proof else "lock"

        page, proof = self._page, sketchbook.draft.map(lambda draft: draft.proof)
        play = Action(
            "Play to prove it",
            ["T"],
            partial(page.go, Route(GAME, "test")),
            "play",
            self._is_playable,
        )
        ask = Action(
            "Is it possible?", ["I"], partial(self._ask, SECONDS), "lightbulb", self._is_playable
        )
        # While it is locked Share can still be pressed, and then says what is missing.
        share = Action("Share", ["S"], partial(share_draft, page), proof.map(symbol))
        locked = proof.map(lambda steps: not steps)
        buttons = [button(play, "primary"), button(ask), button(share, aria_disabled=locked)]
        return card("Prove and send", el("div.actions", buttons))

    def _map_card(self) -> Component:
        title = el(
            "input",
            type="text",
            maxlength=MAX_TITLE,
            placeholder=UNTITLED,
            value=sketchbook.sheet.map(lambda sheet: sheet.title),
            on_input=lambda event: sketchbook.rename(event.target.value),
        )
        sizes = [_size_field("width", "[", "]"), _size_field("height", ",", ".")]
        return card("Map", el("label.field", "Title", title), sizes)

    def _files_card(self) -> Component:
        page = self._page

        async def open_file(file: Js) -> None:
            _start_from(await import_export.read_level_file(page, file))

        async def open_text(text: str) -> None:
            _start_from(await import_export.read_pasted(page, text))

        receiver = FileReceiver("Level file", open_file, open_text=open_text)
        actions = [
            Action("Drafts", ["D"], partial(show_drafts, page), "files"),
            menus.challenges_action(page),
            Action("Open a file", ["O"], receiver.pick, "upload"),
            Action(
                "Paste",
                ["Shift+V"],
                partial(import_export.ask_for_text, page, "Paste a board.", receiver, open_text),
                "clipboard-paste",
            ),
            Action(
                "Export XSB",
                ["X"],
                lambda: import_export.export(self._rows.get(), sketchbook.sheet.get().title),
                "download",
            ),
            menus.levels_action(page),
        ]
        return card("More", el("div.actions", [button(action) for action in actions]), receiver)

    def _ask(self, seconds: float) -> None:
        async def ask() -> None:
            setup = rules.write_setup(make_level(self._rows.get()))
            try:
                moves = await search(
                    self._message, self._thinking, "solve", setup, [], seconds=seconds
                )
            except OutOfTimeError:
                self._message.put(not_found(seconds, partial(self._ask, LONGER_SECONDS)))
                return
            pushes = counted(len(moves or ()), "push", "pushes")
            possible = f"It is possible: the solver did it in {pushes}. The proof is up to you."
            self._message.put(possible if moves else "It is proven impossible.")

        self._thinking.start(ask())

    def _forget_verdict(self, _: object) -> None:
        self._thinking.cancel()
        self._message.put(None)


def _standing(verdict: Child, wrong: list[str], draft: Draft) -> Child:
    """What the author should know about the map as it is now."""
    if verdict:
        return verdict
    if wrong:
        return " ".join(wrong)
    if draft.proof:
        return f"Proven in {counted(len(draft.proof), 'move')}, and ready to share."
    return "Ready to play. Finish it yourself to unlock Share."


def _size_field(side: Literal["width", "height"], less: str, more: str) -> Component:
    size = sketchbook.draft.map(lambda draft: getattr(draft, side))

    def resize(to: int) -> None:
        sketchbook.edit(
            lambda draft: draft.resized(**{"width": draft.width, "height": draft.height, side: to})
        )

    def typed(event: Js) -> None:
        text = str(event.target.value)
        if text.isdecimal() and len(text) < 9:
            resize(int(text))
        event.target.value = size.get()
        if text != str(size.get()):
            notices.refuse(f"The {side} is from {SIDES[0]} to {SIDES[-1]} squares.")

    def stepper(label: str, key: str, by: int, symbol: Icon) -> Component:
        possible = size.map(lambda now: now + by in SIDES)
        return button(
            Action(label, [key], lambda: resize(size.get() + by), symbol, possible, repeats=True),
            "round",
        )

    smaller, larger = ("Narrower", "Wider") if side == "width" else ("Shorter", "Taller")
    box = el(
        "input",
        type="number",
        min=SIDES[0],
        max=SIDES[-1],
        value=size,
        aria_label=side.title(),
        on_change=typed,
    )
    return el(
        "div.field",
        side.title(),
        stepper(smaller, less, -1, "minus"),
        box,
        stepper(larger, more, 1, "plus"),
    )


def _start_from(shelf: Shelf) -> None:
    item = next((item for item in shelf.items if item.setup), None)
    if not item:
        raise InputError(f"None of those maps can be played. {shelf.items[0].problem}")
    sketchbook.start(draft_of(rules.read_setup(item.setup)), item.title[:MAX_TITLE])
    if len(shelf.items) > 1:
        notices.tell(f"That holds {len(shelf.items):,} levels. This is the first.")


async def open_screen(page: Page) -> None:
    Editor(page).open()
