"""The chooser of every picture game: the gallery, My photos, and a drop, a paste or a file."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from importlib import import_module

from core.errors import InputError, MalformedError
from core.i18n import gettext
from core.observable import Derived, Observable, Writable, constant
from core.play.thinking import Latest
from core.web.dom import notices
from core.web.dom.components import Child, Component, el, when
from core.web.dom.dialogs import Dialog
from core.web.dom.files import FileOpener
from core.web.dom.keyboard import Action
from core.web.dom.message import thinking_display
from core.web.dom.page import Page
from core.web.dom.widgets import button, emoji, icon
from core.web.pictures import my_photos, photos
from core.web.pictures.gallery import GALLERY, thumbnail_url, title_of
from core.web.pictures.loader import PictureLoader
from core.web.pictures.picture import Picture
from core.web.runtime.browser import Js
from core.web.runtime.scope import Scope

NO_PICTURE = constant("")
WRAPPED = "🎁"
Preview = Writable[str | None] | None  # its address, once that is known; a wrapped gift has none


class PictureChooser:
    """Loads what the player chooses and hands it to `take`. Of several choices, the latest holds.

    `take` may be async, and may refuse the picture with an InputError. `current` names the picture
    of the game on the page. `opener` must be on the page, and the gallery must have been fetched.
    `open_text` takes text that is pasted or dropped.
    """

    def __init__(
        self,
        page: Page,
        loader: PictureLoader,
        take: Callable[[Picture], Awaitable[object] | None],
        current: Observable[str] = NO_PICTURE,
        open_text: Callable[[str], Js] | None = None,
    ) -> None:
        self._page, self._loader, self._take, self._current = page, loader, take, current
        self.opener = FileOpener(page.scope, self.open_file, open_text=open_text)
        self._loading = self.opener.thinking  # One queue, so that files and names overtake alike.
        self._asked_for = Writable("")
        self._afterwards: Callable[[], object] | None = None
        self._dialog: Dialog | None = None
        self.chosen: Observable[str] = Derived(
            lambda busy, asked, now: asked if busy else now,
            self._loading.text,
            self._asked_for,
            current,
        )
        """The picture that is on its way, or else the current one."""
        page.scope.subscribe(photos.removed, self._leave_if_deleted)

    def choose(self, name: str) -> None:
        notices.refusal.hide()
        self._loading.start(self._load(name))

    def when_loaded(self, action: Callable[[], object]) -> None:
        """Do it now, or else once the picture that is on its way has been taken."""
        if self._loading.text.get():
            self._afterwards = action
        else:
            action()

    def show(self, title: str, *options: Child) -> None:
        """The chooser in a dialog, which closes once a picture has been taken."""
        self._dialog = self._page.dialog(title, self.view(*options), kind="wide")

    def close(self) -> None:
        if self._dialog:
            self._dialog.close()

    def show_welcome(self, heading: str, corner: Child, *options: Child) -> None:
        """The chooser as the whole page, for a game that has no picture yet."""
        welcome = el(
            "div.picture-welcome", el("h2", heading), self.view(*options), data_scrolls=True
        )
        self._page.show(welcome, self.opener, corner=corner)
        # Not part of starting up, but better done before the drop than after it.
        self._page.scope.after(0.1, partial(import_module, "core.web.pictures.opening"))

    def view(self, *options: Child, compact: bool = False) -> Component:
        """`options`, such as a size, go first. A `compact` one is for beside a board."""
        pick = Action(gettext("Choose a photo"), [], self.opener.pick, "image-plus")
        if compact:
            own = button(pick)
        else:
            own = el(
                "div.drop-zone",
                button(pick._replace(keys=self.opener.action.keys), "primary", autofocus=True),
                el("p.soft.drop-note", gettext("Or drop one on this page, or paste it.")),
                el("p.privacy", icon("lock"), gettext("Your photo never leaves this device.")),
            )
        progress = el("div.progress", thinking_display(self._loading), role="status")
        ours = [
            self._thumbnail(name, title_of(name), thumbnail_url(entry), entry.subject)
            for name, entry in GALLERY.items()
        ]
        return el(
            "div.picture-chooser",
            options,
            own,
            self._my_photos(),
            _shelf(gettext("Gallery"), ours),
            None if compact else progress,
            classes={"compact": compact},
        )

    def _leave_if_deleted(self, gone: frozenset[str]) -> None:
        """Another tab has deleted this game with its photo. A move would save it without one."""
        if self._current.get() in gone:
            self._page.reopen()

    async def _load(self, name: str) -> None:
        self._asked_for.put(name)
        self._afterwards = None
        with self._loading.about(gettext("Opening “{name}”…", name=title_of(name))):
            await self._hand_over(await self._loader.load(name))

    async def open_file(self, file: Js) -> None:
        """A subclass may take other kinds of file too."""
        self._asked_for.put("")
        self._afterwards = None
        photo = await photos.open_photo(file, self._loading.text.put)
        await photos.keep(photo)
        try:
            await self._hand_over(self._loader.adopt(photo))
        except InputError:
            await photos.remove(photo.name)
            raise

    async def _hand_over(self, picture: Picture) -> None:
        if taking := self._take(picture):
            await taking
        self.close()
        afterwards, self._afterwards = self._afterwards, None
        if afterwards:
            afterwards()

    def _my_photos(self) -> Component:
        """Read when it appears, and again when a photo comes or goes."""
        shown: Writable[dict[str, Preview]] = Writable({})
        deleting = Writable(False)

        async def read() -> None:
            known, names = shown.get(), await photos.all_names()
            gifts = [name for name in names if await my_photos.is_wrapped(name)]
            urls = {name: known.get(name) or Writable(None) for name in names if name not in gifts}
            shown.put({**urls, **dict.fromkeys(gifts)})
            for name, url in urls.items():
                with suppress(MalformedError):  # A damaged one stays blank, and can be deleted.
                    url.put(url.get() or await photos.thumbnail(name))

        def follow(scope: Scope) -> None:
            reading = Latest(scope.spawn)
            changes = Derived(lambda *both: both, photos.added, photos.removed)
            scope.watch(changes, lambda _: reading.start(read()))

        def buttons(urls: dict[str, Preview], delete: bool) -> Child:
            make = self._delete_button if delete else self._own_thumbnail
            return [make(name, at + 1, url) for at, (name, url) in enumerate(urls.items())]

        def shelf() -> Child:
            label = gettext("Delete photos")
            switch = Action(
                label, [], lambda: deleting.set(lambda on: not on), "trash-2", pressed=deleting
            )
            return _shelf(
                gettext("My photos"),
                Derived(buttons, shown, deleting),
                button(switch, "round quiet"),
            )

        return el("div.my-photos", when(shown, shelf), mounted=lambda it: follow(it.scope))

    def _own_thumbnail(self, name: str, number: int, url: Preview) -> Component:
        if not url:
            return el("span.button.round", emoji(WRAPPED), role="img", aria_label=title_of(name))
        return self._thumbnail(name, gettext("My photo {number}", number=number), url)

    def _delete_button(self, name: str, number: int, url: Preview) -> Component:
        async def delete() -> None:
            await my_photos.delete_photo(self._page, name, in_use=name == self._current.get())

        action = Action(gettext("Delete my photo {number}", number=number), [], delete)
        image = el("img", src=url, alt="") if url else emoji(WRAPPED)
        return button(action, "round", [image, icon("trash-2")])

    def _thumbnail(
        self, name: str, label: str, url: Child, subject: tuple[float, float] = (0.5, 0.5)
    ) -> Component:
        image = el(
            "img",
            loading="lazy",
            fetchpriority="low",
            src=url,
            alt="",
            draggable="false",
            style={"object-position": "{:%} {:%}".format(*subject)},
        )
        pressed = self.chosen.map(name.__eq__)
        busy = Derived(lambda *both: all(both), pressed, self._loading.text)
        action = Action(label, [], partial(self.choose, name), pressed=pressed)
        return button(action, "round", [image, when(busy, lambda: el("div.spinner"))])


def _shelf(heading: str, buttons: Child, corner: Child = None) -> Component:
    grid = el("div.gallery", buttons, role="group", aria_label=heading)
    return el("div.shelf", el("div.shelf-heading", el("h3", heading), corner), grid)
