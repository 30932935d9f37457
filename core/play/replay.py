"""Watching a finished game, and the moments that its review found."""

from core.errors import InputError
from core.i18n import gettext
from core.jobs import OutOfTimeError
from core.observable import Derived, Writable
from core.play.play import AnyPlay
from core.play.playback import Playback
from core.play.review import Moment

SHORTEST_PAUSE, LONGEST_PAUSE = 0.12, 1.5  # seconds between moves at normal speed
TIME_LAPSE_RATE, LONGEST_LAPSE_PAUSE = 15, 0.4  # the most steps a second, and the longest
REVIEW_SECONDS = 180


class Replay:
    def __init__(self, play: AnyPlay) -> None:
        self._play = play
        times = (0, *play.session.record.get().times)
        length, lapse = len(times) - 1, play.time_lapse
        stride = 1 + int(length // (lapse * TIME_LAPSE_RATE)) if lapse else 1

        def pause_before(move: int) -> float:
            if lapse:
                return min(lapse * stride / length, LONGEST_LAPSE_PAUSE)
            return min(max((times[move + 1] - times[move]) / 1000, SHORTEST_PAUSE), LONGEST_PAUSE)

        cursor = play.session.record.map(lambda record: record.cursor)
        self.playback = Playback(
            play.device, cursor, length, play.session.seek, pause_before, stride
        )
        self.moments: Writable[list[Moment]] = Writable([])
        self.review_state = Writable(gettext("Looking through the game…"))
        self.moment = Derived(_moment_at, self.moments, cursor)
        self.moment.subscribe(self._show)

    async def review(self) -> None:
        record = self._play.session.record.get()
        job, game = f"games.{record.game}.jobs:review", (record.setup, list(record.moves))
        try:
            moments = await self._play.device.run(job, *game, seconds=REVIEW_SECONDS)
        except (InputError, OutOfTimeError) as error:
            self.review_state.put(gettext("The review did not finish. {reason}", reason=error))
            return
        self.review_state.put(
            self._play.review_legend()
            if moments
            else gettext("The review found nothing to point out.")
        )
        self.moments.put(moments)

    def next_moment(self) -> None:
        moves, cursor = sorted(m["move"] for m in self.moments.get()), self.playback.position.get()
        self.playback.jump(next((move for move in moves if move > cursor), moves[0]))

    def _show(self, moment: Moment | None) -> None:
        if moment:
            self._play.show_moment(moment)


def _moment_at(moments: list[Moment], cursor: int) -> Moment | None:
    return next((moment for moment in moments if moment["move"] == cursor), None)
