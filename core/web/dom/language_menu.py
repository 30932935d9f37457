"""Choosing a language. Modules translate their constants as they load, so that takes a reload."""

from functools import partial

from core.i18n import gettext
from core.observable import constant
from core.web.dom.components import Component, el
from core.web.dom.dialogs import Dialog
from core.web.dom.files import fetch_bytes
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button
from core.web.runtime.browser import window
from core.web.runtime.scope import Scope
from core.web.runtime.site import asset_url
from core.web.storage.local import keep_through_reload, store

ENGLISH, AUTOMATIC = "en-GB", "auto"


def show_languages(owner: Scope) -> None:
    """static/js/language.js has the list, and reads the choice before the first paint."""
    page = window.i18n
    names: dict[str, str] = page.names.to_py()

    async def choose(choice: str) -> None:
        tag = page.automatic if choice == AUTOMATIC else choice
        changes = tag != page.tag
        if changes and tag != ENGLISH:  # With no connection, a reload would leave no page at all.
            await fetch_bytes(asset_url(f"languages/{tag}.pack"))
        store.write("setting/language", choice)
        keep_through_reload(choice, with_unsaved=changes)
        page.chosen = choice
        if changes:
            window.location.reload()
        else:
            dialog.close()

    def option(choice: str, name: str, tag: str | None = None) -> Component:
        pressed = constant(choice == (page.chosen or AUTOMATIC))
        return button(Action(name, [], partial(choose, choice), pressed=pressed), lang=tag)

    # Translators: {language} is the name of a language in that language, such as Deutsch.
    automatic = gettext("As the browser asks: {language}", language=names[page.automatic])
    options = [option(AUTOMATIC, automatic), *(option(tag, names[tag], tag) for tag in names)]
    unsaved = gettext(
        "This browser is not saving. Your games are carried over to the new language, but photos "
        "and level files may have to be opened again."
    )
    origin = gettext(
        "The translations were made by a language model, and have not been checked by native "
        "speakers. To correct one, edit its file in the folder {folder} of Parlour’s source code, "
        "with Poedit or Weblate. {guide} there has the steps.",
        folder="locale/",
        guide="docs/languages.md",
    )
    dialog = Dialog(
        owner,
        gettext("Language"),
        None if store.saving.get() else el("p", unsaved),
        el("div.languages", options),
        el("p.soft", el("small", origin)),
        kind="settings",
    )
