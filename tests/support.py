"""Stand-ins for the browser's storage and clock, and ways to damage an input."""

import marshal
import types
from collections.abc import Generator
from contextlib import suppress
from importlib import import_module

from hypothesis import settings
from hypothesis import strategies as st

from core.jobs import finish, within
from core.play.occasion import Occasion
from core.play.session import Session
from core.saved.autosave import Autosave, Moment, Place
from core.saved.slots import Slot
from core.saved.store import StorageError, Store

seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)
NOON, OWN_PLACE = Moment(1_800_014_400_000, "2027-01-15"), Place("own")


class Memory:
    """A storage backend that holds at most `room` characters."""

    def __init__(self, room=10**9):
        self.texts = {}
        self.room = room

    def get(self, key):
        return self.texts.get(key)

    def put(self, key, text):
        if sum(map(len, {**self.texts, key: text}.values())) > self.room:
            raise StorageError("Full.")
        self.texts[key] = text

    def remove(self, key):
        self.texts.pop(key, None)

    def all_keys(self):
        return list(self.texts)

    def fill(self):
        self.room = sum(map(len, self.texts.values()))


class Timer:
    def __init__(self):
        self.seconds = 0.0

    def __call__(self):
        return self.seconds


@st.composite
def damaged(draw, text):
    """The text cut, altered or blown up at some point."""
    at = draw(st.integers(0, len(text)))
    end = min(len(text), at + draw(st.integers(0, 8)))
    junk = draw(st.text(max_size=4) | st.sampled_from(["-1", "null", "true", "[]", "{}", "1e999"]))
    return draw(
        st.sampled_from(
            [
                text[:at],
                text[at:],
                text[:at] + junk + text[end:],
                text[:at] + text[at:end] * 20_000 + text[end:],
                text[:at] + "[" * 20_000 + text[end:],
            ]
        )
    )


async def run_at_once(job, *arguments, seconds=30, page_first=False, on_progress=None):
    module, _, name = job.partition(":")
    result = getattr(import_module(module), name)(*_as_sent(arguments))
    return _as_sent(finish(within(result, seconds)) if isinstance(result, Generator) else result)


def _as_sent(data):
    """Only plain data gets to the worker and back."""
    return marshal.loads(marshal.dumps(data))


class FakeDevice:
    """Jobs run at once. A coroutine that sleeps goes on only when the test calls `wake`."""

    def __init__(self, run=run_at_once):
        self.timer, self.run = Timer(), run
        self._waiting = []

    def spawn(self, work):
        def cancel():
            if work in self._waiting:
                self._waiting.remove(work)
                work.close()

        self._step(work)
        return cancel

    @types.coroutine
    def sleep(self, seconds):
        yield
        self.timer.seconds += seconds

    def wake(self):
        """End the oldest sleep. False if there is none."""
        if not self._waiting:
            return False
        self._step(self._waiting.pop(0))
        return True

    def _step(self, work):
        with suppress(StopIteration):
            work.send(None)
            self._waiting.append(work)


def autosave(backend, play_class, place=OWN_PLACE):
    return Autosave(
        Slot(Store(backend), play_class.game, place.slot), play_class, place, lambda: NOON
    )


def play_of(play_class, record=None, device=None, **options):
    """A Play with a slot in memory. `play.device.spawn` runs its coroutines."""
    device = device or FakeDevice()
    replay = options.get("occasion") is Occasion.REPLAY
    occasion, variant = options.get("occasion", Occasion.OWN), options.get("variant") or ""
    slot = None if replay else autosave(Memory(), play_class, Place("own", occasion, variant))
    session = Session(play_class.rules, record or play_class.first_record(), slot, device.timer)
    session.save()
    return play_class(session, device, **options)
