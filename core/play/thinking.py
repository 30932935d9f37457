"""Work that takes a while: one piece at a time, with what to show meanwhile."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from core.observable import Release, Writable
from core.play.device import Device, Spawn, Work


class Latest:
    """Runs one coroutine at a time: starting another cancels the one before."""

    def __init__(self, spawn: Spawn) -> None:
        self._spawn = spawn
        self._running: list[Release] = []

    def start(self, work: Work) -> None:
        self.cancel()
        running = self._running
        running.append(self._spawn(work))
        if running is not self._running:  # It was cancelled before its first wait.
            running[0]()

    def cancel(self) -> None:
        running, self._running = self._running, []
        for release in running:
            release()


class Thinking(Latest):
    def __init__(self, device: Device) -> None:
        super().__init__(device.spawn)
        self.text = Writable("")  # what is being done; empty when nothing is
        self.progress = Writable("")
        self._run = device.run
        self._shown: object = None

    def cancel(self) -> None:
        super().cancel()
        self._show(None, "")

    @contextmanager
    def about(self, text: str) -> Iterator[object]:
        """Show that the block is at work."""
        self._show(token := object(), text)
        try:
            yield token
        finally:
            if self._shown is token:  # A cancelled block ends after the next has begun.
                self._show(None, "")

    async def ask(
        self,
        text: str,
        job: str,
        *arguments: object,
        seconds: float = 30,
        page_first: bool = False,
        counted: Callable[[int], str] | None = None,
    ) -> Any:
        """A job's result. `text` shows if there is a wait, and `counted` words what it yields."""

        def on_progress(done: object) -> None:
            if self._shown is not token:  # A cancelled job can be heard once more.
                return
            self.text.put(text)
            if counted and isinstance(done, int):
                self.progress.put(counted(done))

        with self.about("") as token:
            return await self._run(
                job, *arguments, seconds=seconds, page_first=page_first, on_progress=on_progress
            )

    def _show(self, token: object, text: str) -> None:
        self._shown = token
        self.progress.put("")
        self.text.put(text)
