"""A new puzzle: its picture, how many pieces, and whether they turn. It also takes a gift."""

from collections.abc import Callable

from core.dice import Dice
from core.i18n import gettext, number
from core.observable import Derived, Observable
from core.play.record import Record
from core.web.dom.components import Child, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, checkbox
from core.web.pictures.chooser import PictureChooser
from core.web.pictures.loader import PictureLoader
from core.web.pictures.picture import Picture
from core.web.runtime.browser import Js
from core.web.storage.local import store
from games.jigsaw.play import FIRST_COUNT, JigsawPlay
from games.jigsaw.puzzle import COUNTS, SEEDS, Puzzle

_count = store.setting("jigsaw/setting/pieces", FIRST_COUNT)
count = _count.map(lambda wanted: wanted if wanted in COUNTS else FIRST_COUNT)
rotation = store.setting("jigsaw/setting/rotation", False)


class PuzzleChooser(PictureChooser):
    def __init__(
        self,
        page: Page,
        loader: PictureLoader,
        play: JigsawPlay,
        picture: Observable[Picture],
        open_given: Callable[[Record], object],
    ) -> None:
        name = play.session.setup.map(lambda puzzle: puzzle.picture)
        super().__init__(page, loader, self._cut, name)
        self._play, self._picture, self._open_given = play, picture, open_given
        self.action = Action(gettext("New puzzle"), ["O"], self._show, "images")

    async def open_file(self, file: Js) -> None:
        from games.jigsaw.ui import gifts

        if await gifts.is_gift(file):
            self._open_given(await gifts.open_gift(file, self.opener.thinking.text.put))
        else:
            await super().open_file(file)

    def _show(self) -> None:
        again = Action(
            gettext("Same picture"), [], lambda: self.choose(self.chosen.get()), "shuffle"
        )
        warning = Derived(lambda now, _: warning_for(now, _puzzle_of(now)), self._picture, count)
        options = el(
            "div.puzzle-options",
            _count_chooser(),
            # Translators: The pieces start rotated.
            checkbox(gettext("Turned pieces"), rotation),
            button(again),
        )
        self.show(self.action.label, options, el("p.soft.suitability", warning, role="status"))

    def _cut(self, picture: Picture) -> None:
        self._play.session.open_game(self._play.record_of(_puzzle_of(picture)))
        if warning := warning_for(picture, self._play.session.setup.get()):
            self._play.say(warning)


def warning_for(picture: Picture, puzzle: Puzzle) -> str | None:
    return picture.warning(puzzle.columns, puzzle.rows)


def _puzzle_of(picture: Picture) -> Puzzle:
    size = picture.width, picture.height
    return Puzzle.of(picture.name, size, count.get(), Dice().below(SEEDS), rotation.get())


def _count_chooser() -> Child:
    options = [el("option", number(each), value=each) for each in COUNTS]
    select = el(
        "select",
        options,
        value=count.map(str),
        on_change=lambda event: _count.put(int(event.target.value)),
    )
    return el("label.count", gettext("Pieces"), select)
