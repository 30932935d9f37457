"""The dialog that exports everything to a file and imports such a file."""

from collections.abc import Callable

from core.i18n import gettext, ngettext
from core.observable import Writable
from core.saved.backup import MOST_BYTES, BackupError, write_backup
from core.saved.store import StorageError
from core.web.dom import files
from core.web.dom.components import el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button
from core.web.runtime import worker
from core.web.runtime.browser import Js, local_time, today
from core.web.runtime.scope import Scope
from core.web.storage import database
from core.web.storage.local import store

ABOUT = (
    gettext(
        "Your games, records, maps and photos are kept in this browser only, and a browser may "
        "clear "
        "them: Safari does after a week without a visit. A backup is one file with all of it."
    ),
    gettext("Importing adds to what is here. Nothing is removed, and nothing is counted twice."),
)


def backup_dialog(page: Page, on_import: Callable[[], None]) -> None:
    status = Writable("")

    async def export() -> None:
        backup = write_backup(store.texts(), await database.texts(), local_time())
        files.download(f"parlour-{today()}.json", backup)

    async def import_file(file: Js) -> None:
        if file.size > MOST_BYTES:
            raise BackupError(gettext("This file is over 200 MB, so it is not a Parlour backup."))
        status.put(gettext("Importing…"))
        try:
            to_store, to_archive = await _plan(await files.read_bytes(file))
        finally:
            status.put("")
        # Closing the dialog must not cancel this half-way.
        Scope().spawn(apply(to_store, to_archive))

    async def apply(to_store: dict[str, str], to_archive: dict[str, str]) -> None:
        try:
            with store.tentatively(to_store):
                if to_archive:
                    await database.change(to_archive)
        except StorageError as error:
            raise BackupError(gettext("{reason} Nothing was imported.", reason=error)) from error
        changes = len(to_store) + len(to_archive)
        done = ngettext("Imported {count} item.", "Imported {count} items.", changes)
        status.put(done if changes else gettext("Everything in that backup is here already."))
        if not page.scope.closed:
            on_import()

    opener = files.FileOpener(page.scope, import_file, accept=".json,application/json")
    buttons = [
        button(Action(gettext("Export a backup"), [], export, "download")),
        button(Action(gettext("Import a backup"), [], opener.pick, "upload")),
    ]
    about = [el("p", paragraph) for paragraph in ABOUT]
    page.dialog(
        gettext("Backup"), about, el("div.actions", buttons), el("p", status, role="status"), opener
    )


async def _plan(data: bytes) -> tuple[dict[str, str], dict[str, str]]:
    """Planned again if another tab has meanwhile written where the plan would."""
    while True:
        before = store.texts()
        to_store, to_archive = await worker.run(
            "core.saved.backup:plan_import", data, before, await database.texts(), seconds=120
        )
        if all(store.text(key) == before.get(key) for key in to_store):
            return to_store, to_archive
