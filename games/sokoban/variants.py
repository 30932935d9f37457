"""How a level, an endless map, a friend's challenge and an author's trial differ in play."""

from contextlib import suppress
from typing import Any

from core.errors import InputError
from core.i18n import gettext, ngettext
from core.jobs import OutOfTimeError
from core.play.device import Run
from core.play.record import Record, new_id
from core.play.thinking import Latest
from games.sokoban import words
from games.sokoban.maps.lessons import LESSONS
from games.sokoban.maps.names import FIRST, place_in_notes
from games.sokoban.play import SokobanPlay
from games.sokoban.saved.progress import GAME

MAKING = gettext("Making a map…")
NO_PROOF = gettext("A run with help is no proof. Finish the map on your own to share it.")


class LevelPlay(SokobanPlay):
    @property
    def collection_and_index(self) -> tuple[str, int]:
        return place_in_notes(self.session.record.get().notes) or (FIRST, -1)

    def tip(self) -> str | None:
        name, index = self.collection_and_index
        return LESSONS[index].tip if name == FIRST and 0 <= index < len(LESSONS) else None


async def endless_record(run: Run, difficulty: int) -> Record:
    setup = await run("games.sokoban.jobs:endless", difficulty, new_id())
    return Record(GAME, setup, notes={"difficulty": str(difficulty)})


class EndlessPlay(SokobanPlay):
    """The next map is made while this one is played, so that New is instant."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._difficulty = 0
        self._next: Record | None = None
        self._making = Latest(self.device.spawn)

    def prepare_next(self, difficulty: int) -> None:
        async def make() -> None:
            with suppress(InputError, OutOfTimeError):  # New tries again, and says what is wrong.
                self._next = await endless_record(self.device.run, difficulty)

        self._difficulty, self._next = difficulty, None
        self._making.start(make())

    async def deal(self) -> Record:
        with self.thinking.about("" if self._next else MAKING):
            record = self._next or await endless_record(self.device.run, self._difficulty)
        self.prepare_next(self._difficulty)
        return record

    async def new_game(self) -> None:
        self.thinking.start(super().new_game())


class ChallengePlay(SokobanPlay):
    """Each `proof` is the author's solution."""

    def verdict(self, proof: str) -> str:
        ahead = len(proof) - self.session.state.get().moves
        if self.session.record.get().assisted:
            return ngettext(
                "The author took {count} move.", "The author took {count} moves.", len(proof)
            )
        if ahead > 0:
            return ngettext(
                "You beat the author by {count} move!",
                "You beat the author by {count} moves!",
                ahead,
            )
        if ahead < 0:
            return ngettext(
                "The author took {count} move fewer.",
                "The author took {count} moves fewer.",
                -ahead,
            )
        # Translators: The same number of moves as the map's author took.
        return gettext("Level with the author.")


class TrialPlay(SokobanPlay):
    """The author playing a draft. Finishing it without help is the proof that unlocks Share."""

    kept_proof = ""  # the draft's, from an earlier run

    @property
    def proof(self) -> str | None:
        record = self.session.record.get()
        return (
            "".join(record.played) if self.session.outcome.get() and not record.assisted else None
        )

    async def deal(self) -> Record:
        return self.new_record(self.session.setup.get(), self.session.record.get().notes)

    def tip(self) -> str:
        if self.kept_proof:
            return words.ready_to_share(self.kept_proof)
        assisted = self.session.record.get().assisted
        return NO_PROOF if assisted else gettext("Finish the map without help to unlock Share.")

    @classmethod
    def why_not_sent(cls, record: Record) -> str | None:
        return NO_PROOF if record.assisted else None
