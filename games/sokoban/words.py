"""The board in words, for messages and for screen readers."""

from core.i18n import gettext, ngettext
from core.play.rules import Cell
from core.words import paragraph, place_name
from games.sokoban.level import WALL, symbol_for
from games.sokoban.rules import STEPS, State
from games.sokoban.scores import Goal, Optimised, score
from games.sokoban.steps import Push, beside

STEP_LABELS = {
    "l": gettext("Step left"),
    "u": gettext("Step up"),
    "r": gettext("Step right"),
    "d": gettext("Step down"),
}
THINGS = {
    "#": gettext("wall"),
    " ": gettext("floor"),
    # Translators: A goal square, where a box must go.
    ".": gettext("portal"),
    "$": gettext("box"),
    "*": gettext("box on a portal"),
    "@": gettext("hero"),
    "+": gettext("hero on a portal"),
}


def thing_at(state: State, cell: Cell) -> str:
    level = state.level
    symbol = symbol_for(
        portal=cell in level.portals, box=cell in state.boxes, hero=cell == state.hero
    )
    return THINGS[symbol if cell in level.floor else WALL]


def surroundings(state: State) -> str:
    """Where the last move has left the hero."""
    left, up, right, down = (thing_at(state, beside(state.hero, step)) for step in STEPS)
    # Translators: What is on each side of the hero: "wall", "box" and so on.
    where = gettext(
        "At {place}: left {left}, up {up}, right {right}, down {down}.",
        place=place_name(state.hero),
        left=left,
        up=up,
        right=right,
        down=down,
    )
    if state.last == state.last.lower():
        return where
    # Translators: {count} is the number of boxes that are not on a portal.
    return ngettext(
        "Pushed. {count} to go. {where}",
        "Pushed. {count} to go. {where}",
        state.astray,
        where=where,
    )


def choice_text(box: Cell, targets: int) -> str:
    return ngettext(
        "The box at {place} can be pushed to {count} square.",
        "The box at {place} can be pushed to {count} squares.",
        targets,
        place=place_name(box),
    )


def hint_text(push: Push) -> str:
    """
    >>> hint_text(Push((2, 1), "d"))
    'Push the marked box down (row 2, column 3).'
    """
    place = place_name(push.box)
    return {
        "l": gettext("Push the marked box left ({place}).", place=place),
        "u": gettext("Push the marked box up ({place}).", place=place),
        "r": gettext("Push the marked box right ({place}).", place=place),
        "d": gettext("Push the marked box down ({place}).", place=place),
    }[push.step]


def went_back(moves: int, *, sure: bool) -> str:
    if sure:
        return ngettext(
            "Back {count} move, to the last position that could still be solved.",
            "Back {count} moves, to the last position that could still be solved.",
            moves,
        )
    return ngettext(
        "Back {count} move, to the last position that the solver could finish in the time.",
        "Back {count} moves, to the last position that the solver could finish in the time.",
        moves,
    )


def to_beat(proof: str) -> str:
    return ngettext("{count} move to beat", "{count} moves to beat", len(proof))


def ready_to_share(proof: str) -> str:
    return ngettext(
        "Proven in {count} move, and ready to share.",
        "Proven in {count} moves, and ready to share.",
        len(proof),
    )


def score_text(moves: int, pushes: int) -> str:
    # Translators: As in "12 moves, 3 pushes". This goes unchanged into sentences, as {score}.
    return gettext(
        "{moves}, {pushes}",
        moves=ngettext("{count} move", "{count} moves", moves),
        pushes=ngettext("{count} push", "{count} pushes", pushes),
    )


def optimiser_verdict(before: str, best: Optimised, goal: Goal) -> str:
    """
    >>> optimiser_verdict("rlrR", Optimised("rR", True), "moves")
    'Down to 2 moves, 1 push. Proven: no solution has fewer moves.'
    """
    sentences = []
    if best.lurd != before:
        # Translators: {score} is like "12 moves, 3 pushes".
        sentences.append(gettext("Down to {score}.", score=score_text(*score(best.lurd))))
    if best.proven and goal == "moves":
        sentences.append(gettext("Proven: no solution has fewer moves."))
    elif best.proven:
        sentences.append(gettext("Proven: no solution has fewer pushes."))
    return paragraph(*sentences) or gettext("Nothing shorter was found. There may still be a way.")


def against_par(count: int, par: int, goal: Goal) -> str:
    """
    >>> against_par(39, 33, "moves")
    '6 moves over par'
    """
    over, by_moves = count - par, goal == "moves"
    if over > 0 and by_moves:
        return ngettext("{count} move over par", "{count} moves over par", over)
    if over > 0:
        return ngettext("{count} push over par", "{count} pushes over par", over)
    if over < 0 and by_moves:
        return ngettext("{count} move under par!", "{count} moves under par!", -over)
    if over < 0:
        return ngettext("{count} push under par!", "{count} pushes under par!", -over)
    return gettext("Par for moves") if by_moves else gettext("Par for pushes")
