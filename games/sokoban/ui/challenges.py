"""Sending a challenge, and the list of those sent and received."""

from core.observable import Writable
from core.routes import Route
from core.web.dom.components import Child, Component, el
from core.web.dom.dialogs import confirm
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.share import share_link
from core.web.dom.widgets import button
from core.web.runtime.scope import Scope
from core.web.storage.local import store
from core.words import counted, day_name
from games.sokoban import challenge_list, words
from games.sokoban.challenge import UNTITLED, Challenge, write_challenge
from games.sokoban.challenge_list import Kept
from games.sokoban.progress import GAME, Progress
from games.sokoban.rules import setup_rows
from games.sokoban.ui.thumbnails import picture_of


def title_of(challenge: Challenge) -> str:
    return challenge.title or UNTITLED


def route_to(challenge: Challenge) -> Route:
    return Route(GAME, "map", write_challenge(challenge))


async def send_challenge(scope: Scope, challenge: Challenge) -> None:
    await share_link(scope, f"Pixel Hero: {title_of(challenge)}", route_to(challenge))


def show_challenges(page: Page) -> None:
    progress, listed = Progress(store), Writable(challenge_list.kept(store))

    async def remove(challenge: Challenge) -> None:
        question = f"Remove “{title_of(challenge)}” from the list? Its link will still work."
        if await confirm(page.scope, "Remove challenge", question, "Remove"):
            challenge_list.forget(store, challenge)
            listed.put(challenge_list.kept(store))

    def row(kept: Kept) -> Component:
        challenge, best = kept.challenge, progress.best(kept.challenge.setup)
        unsolved = "Solved with help" if progress.is_solved(challenge.setup) else "Not solved yet"
        origin = f"{'Made' if kept.made else 'Received'} {day_name(kept.since)}"
        face = [
            picture_of(setup_rows(challenge.setup)),
            el(
                "span",
                el("b", title_of(challenge)),
                el("small", f"{origin} · {counted(len(challenge.proof), 'move')} to beat"),
                el("small", f"Your best: {words.score_text(*best)}" if best else unsolved),
            ),
        ]
        play = Action("Play", [], lambda: page.go(route_to(challenge)))
        send = Action("Send", [], lambda: send_challenge(page.scope, challenge), "send")
        drop = Action("Remove", [], lambda: remove(challenge), "trash-2")
        return el(
            "li",
            button(play, "quiet entry", face),
            button(send, "round quiet"),
            button(drop, "round quiet"),
        )

    def rows(challenges: list[Kept]) -> Child:
        if challenges:
            return el("ul.list", [row(kept) for kept in challenges])
        return el(
            "p.soft",
            "Maps that you share from the editor, and maps that friends send you, will be here.",
        )

    page.dialog("Challenges", listed.map(rows), kind="wide")
