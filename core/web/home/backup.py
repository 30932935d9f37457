"""The dialog that exports everything to a file, imports such a file, and shows what takes room."""

from collections.abc import Callable

from core.errors import InputError
from core.i18n import gettext, ngettext, number, pgettext
from core.observable import Writable
from core.saved.backup import BackupError, write_backup
from core.saved.importing import Browser, Imported, import_backup
from core.saved.room import room_used
from core.web.dom import files, notices
from core.web.dom.components import Child, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, table
from core.web.runtime.browser import Js, js_value, local_time, today, window
from core.web.runtime.scope import Scope
from core.web.runtime.site import game_titles
from core.web.storage.database import archive
from core.web.storage.games import game_module, moment, pause
from core.web.storage.local import store
from core.words import paragraph, percentage

ABOUT = (
    gettext(
        "Your games, records, maps and photos are kept in this browser only, and a browser may "
        "clear them: Safari does after a week without a visit. A backup is one file with all of it."
    ),
    gettext("Importing adds to what is here. Nothing is removed, and nothing is counted twice."),
)
INSTALLED = gettext(
    "On an iPhone, an iPad or a Mac, an installed Parlour keeps its games apart from Safari’s. "
    "To move them, export a backup in one and import it in the other."
)
LACKING = gettext(
    "This backup is not whole. The browser would not open its larger storage, so the file has your "
    "settings and the games in hand, but lacks your other games, photos and collections."
)


def backup_dialog(page: Page, on_import: Callable[[], None]) -> None:
    status, idle = Writable(""), Writable(True)

    async def export() -> None:
        pieces = window.Array.new()

        def new_file() -> Callable[[str], object]:
            pieces.length = 0  # A Blob of its own takes each piece out of the page's memory.
            return lambda text: pieces.push(window.Blob.new(js_value([text])))

        status.put(gettext("Exporting…"))
        idle.put(False)
        try:
            is_whole = await write_backup(store, archive, local_time(), new_file)
        finally:
            status.put("")
            idle.put(True)
        files.download(f"parlour-{today()}.json", window.Blob.new(pieces))
        if not is_whole:
            notices.damage.show(LACKING, stays=True)

    async def import_file(file: Js) -> None:
        async def read(start: int, end: int) -> bytes:
            share = percentage(min(1, start / max(1, file.size)))
            status.put(gettext("Importing… {share}", share=share))
            return await files.read_bytes(file.slice(start, end))

        idle.put(False)
        try:
            imported = await import_backup(
                Browser(store, archive, game_module, moment, pause), read
            )
        except InputError as error:
            status.put("")
            raise BackupError(gettext("{reason} Nothing was imported.", reason=error)) from error
        finally:
            idle.put(True)
        status.put(_report(imported))
        if dialog.scope.closed:
            notices.tell(status.get())
        if not page.scope.closed:
            on_import()

    async def start_import(file: Js) -> None:
        """Closing the dialog must not stop it half-way."""

        async def named() -> None:
            with files.naming(file):
                await import_file(file)

        if not idle.get():
            raise InputError(gettext("Wait for the last one to finish."))
        Scope().spawn(named(), at_once=True)

    opener = files.FileOpener(page.scope, start_import)
    buttons = [
        button(Action(gettext("Export a backup"), [], export, "download", idle)),
        button(Action(gettext("Import a backup"), [], opener.pick, "upload", idle)),
    ]
    is_safari = hasattr(window.navigator, "standalone")
    about = [el("p", paragraph) for paragraph in (*ABOUT, *[INSTALLED] * is_safari)]
    outcome = el("p", status, role="status")
    dialog = page.dialog(
        gettext("Backup"), about, el("div.actions", buttons), outcome, _room(), opener
    )


def _report(imported: Imported) -> str:
    added = imported.added
    lines = {
        "games": ngettext("Added {count} game.", "Added {count} games.", added["games"]),
        "photos": ngettext("Added {count} photo.", "Added {count} photos.", added["photos"]),
        "records": ngettext(
            "Added the earlier records of {count} game.",
            "Added the earlier records of {count} games.",
            added["records"],
        ),
        "others": ngettext(
            "Added {count} map, collection or setting.",
            "Added {count} maps, collections and settings.",
            added["others"],
        ),
        "damaged": ngettext(
            "{count} value in it could not be opened, and has been set aside.",
            "{count} values in it could not be opened, and have been set aside.",
            added["damaged"],
        ),
    }
    said = [line for kind, line in lines.items() if added[kind]]
    lacks = gettext(
        "It was made without the larger storage, so it has only the games then in hand."
    )
    nothing = [gettext("Everything in that backup is here already.")]
    return paragraph(*(said or nothing), lacks * imported.lacks_archive)


def _room() -> Child:
    shown: Writable[Child] = Writable(None)

    async def measure(event: Js) -> None:
        if not event.target.open:
            return
        shown.put(el("p.soft", gettext("Counting…")))
        names = {
            "photos": gettext("Photos"),
            # Translators: Saved data that could not be opened, and is kept apart.
            "aside": gettext("Set aside"),
            "": gettext("Settings"),
        }
        names |= game_titles()
        used = await room_used(store, archive, names)
        rows = [
            el("tr", el("th", names[owner], scope="row"), [el("td", _size(size)) for size in sizes])
            for owner, sizes in sorted(used.items(), key=lambda item: -sum(item[1]))
        ]
        moves = pgettext("the room that they take", "Moves")
        columns = [gettext("What"), moves, gettext("Summaries"), gettext("The rest")]
        shown.put(table(columns, rows, gettext("What takes the room")))

    return el("details", el("summary", gettext("What takes the room")), shown, on_toggle=measure)


def _size(size: int) -> str:
    if size < 1_000_000:
        return gettext("{size} kB", size=-(-size // 1000)) if size else "–"
    return gettext("{size} MB", size=number(size / 1e6, 1))
