"""The lists' drop-down choices, and each game's words."""

import asyncio
from collections.abc import Callable, Iterable, Mapping

from core.i18n import gettext, pgettext
from core.observable import Observable, constant
from core.routes import HOME, Route
from core.saved.labels import Labels
from core.web.dom.components import Component, el
from core.web.dom.page import Page
from core.web.pictures.gallery import gallery, title_of
from core.web.runtime.browser import window
from core.web.runtime.site import game_titles
from core.web.storage.games import game_module

_labels: dict[str, Labels] = {}


async def labels_of(games: Iterable[str]) -> Mapping[str, Labels]:
    async def load(game: str) -> None:
        module = await game_module(game, "labels")
        _labels[game] = (module.GameLabels if module else Labels)(title_of)

    await asyncio.gather(gallery(), *map(load, {*games} - _labels.keys()))
    return _labels


def select(
    label: str, options: Mapping[str, str], chosen: Observable[str], choose: Callable[[str], object]
) -> Component:
    def fill(box: Component) -> None:
        add, new = box.element.add, window.Option.new  # Quicker than components, for hundreds.
        for value, text in options.items():
            add(new(text, value))
        box.scope.watch(chosen, lambda value: setattr(box.element, "value", value))

    return el(
        "select", aria_label=label, on_change=lambda event: choose(event.target.value), mounted=fill
    )


def game_select(page: Page, game: str, *, offers_all: bool) -> Component:
    def choose(name: str) -> None:
        page.go(Route(HOME, variant=page.route.variant, argument=name))

    options = {"": gettext("All games")} if offers_all else {}
    return select(
        pgettext("Jigsaw, Slide and so on", "Game"),
        {**options, **game_titles()},
        constant(game),
        choose,
    )
