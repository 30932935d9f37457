"""A speed player's figures, for a loss as well as a win."""

import re
from typing import NamedTuple

from core.i18n import gettext, number, pgettext
from core.play.record import Record
from core.words import percentage
from games.mines.layout import Layout
from games.mines.results import clicks, exact_time
from games.mines.setup import Action

WASTED = "wasted"
"""A note: the game's id, then how many of its wasted clicks were right clicks, and chords."""


class Clicks(NamedTuple):
    """By what a click asked for, with any button, finger or key."""

    left: int = 0
    right: int = 0
    chord: int = 0


def clicks_by_kind(record: Record) -> Clicks:
    kinds = [move[0] for move in record.played]
    right, chord = _wasted(record)
    right, chord = right + kinds.count("f"), chord + kinds.count("c")
    return Clicks(max(0, clicks(record) - right - chord), right, chord)


def wasted_note(record: Record, right: int, chord: int) -> dict[str, str]:
    return {WASTED: f"{record.id} {right} {chord}"}


def after_wasting(record: Record, action: Action) -> dict[str, str]:
    right, chord = _wasted(record)
    return wasted_note(record, right + (action == "flag"), chord + (action == "chord"))


def is_without_flags(record: Record) -> bool:
    return not any(move[0] == "f" for move in record.played)


def main_figures(record: Record, layout: Layout, opened: int) -> dict[str, str]:
    """Those of the result card."""
    total, solved, time = layout.three_bv, layout.solved_three_bv(opened), record.elapsed
    speed = {gettext("3BV/s"): number(1000 * solved / time, 2) if time else "–"}
    if solved == total:
        return {gettext("3BV"): str(total), **speed, **_efficiency(record, solved)}
    heading_for = exact_time(time * total // solved, 1) if solved and time else "–"
    return {
        gettext("3BV"): f"{solved}/{total}",
        **speed,
        pgettext(
            "the time that the game would have taken at this pace", "Heading for"
        ): heading_for,
    }


def all_figures(record: Record, layout: Layout, opened: int) -> dict[str, str]:
    left, right, chord = clicks_by_kind(record)
    return {
        gettext("Time"): exact_time(record.elapsed),
        **main_figures(record, layout, opened),
        **_efficiency(record, layout.solved_three_bv(opened)),
        # Translators: Areas of empty squares, which one click opens.
        gettext("Openings"): str(len(layout.openings)),
        gettext("Islands"): str(layout.islands),
        gettext("Left clicks"): str(left),
        gettext("Right clicks"): str(right),
        # Translators: Clicks on a number that open all its other neighbours.
        gettext("Chords"): str(chord),
    }


def _efficiency(record: Record, solved: int) -> dict[str, str]:
    return {gettext("Efficiency"): percentage(solved / max(1, clicks(record)))}


def _wasted(record: Record) -> tuple[int, int]:
    """Notes pass on to a retry and through links, so another game's count is ignored."""
    found = re.fullmatch(r"(\S+) ([0-9]{1,9}) ([0-9]{1,9})", record.notes.get(WASTED, ""))
    return (int(found[2]), int(found[3])) if found and found[1] == record.id else (0, 0)
