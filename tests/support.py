"""Stand-ins for the browser's storage and clock, and ways to damage an input."""

from hypothesis import settings
from hypothesis import strategies as st

from core.saved.store import StorageError

seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)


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
