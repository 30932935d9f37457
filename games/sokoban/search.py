"""Asking the solver, from a game or from the editor."""

from collections.abc import Callable
from typing import Any

from core.i18n import gettext, ngettext
from core.play.play import Message, Offer
from core.play.thinking import Thinking

SECONDS, LONGER_SECONDS = 10, 120


async def search(thinking: Thinking, job: str, *arguments: object, seconds: float) -> Any:
    return await thinking.ask(
        gettext("Thinking…"),
        f"games.sokoban.jobs:{job}",
        *arguments,
        seconds=seconds,
        counted=lambda seen: ngettext("{count} position", "{count} positions", seen),
    )


def not_found(seconds: float, try_longer: Callable[[], object]) -> Message:
    offer = Offer(gettext("Try for longer"), try_longer) if seconds < LONGER_SECONDS else None
    return Message(gettext("No solution was found in the time. There may still be one."), offer)
