"""Sending a challenge, and the list of those sent and received."""

from core.i18n import gettext, translate
from core.observable import Writable
from core.routes import Route
from core.web.dom.components import Child, Component, el
from core.web.dom.dialogs import confirm
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.share import share_link
from core.web.dom.widgets import button
from core.web.runtime.scope import Scope
from core.web.storage.games import saved_games
from core.words import day_name
from games.sokoban import words
from games.sokoban.challenge import Challenge, write_challenge
from games.sokoban.maps.names import UNTITLED
from games.sokoban.play import Variant
from games.sokoban.rules import setup_rows
from games.sokoban.saved.challenge_list import ListedChallenge
from games.sokoban.saved.progress import GAME, Progress
from games.sokoban.ui.long_list import long_list
from games.sokoban.ui.stored import challenges
from games.sokoban.ui.thumbnails import picture_of


def title_of(challenge: Challenge) -> str:
    return challenge.title or translate(UNTITLED)


def route_to(challenge: Challenge) -> Route:
    return Route(GAME, variant=Variant.CHALLENGE, argument=write_challenge(challenge))


async def send_challenge(scope: Scope, challenge: Challenge) -> None:
    await share_link(
        scope, gettext("Pixel Hero: {title}", title=title_of(challenge)), route_to(challenge)
    )


async def show_challenges(page: Page) -> None:
    await saved_games(GAME).settle()
    progress, listed = Progress(saved_games(GAME)), Writable(await challenges.newest_first())

    async def remove(challenge: Challenge) -> None:
        question = gettext(
            "Remove “{title}” from the list? Its link will still work.", title=title_of(challenge)
        )
        if await confirm(page.scope, gettext("Remove challenge"), question, gettext("Remove")):
            await challenges.forget(challenge)
            listed.put(await challenges.newest_first())

    def row(kept: ListedChallenge) -> Component:
        challenge, best = kept.challenge, progress.best(kept.challenge.setup)
        unsolved = (
            gettext("Solved with help")
            if progress.is_solved(challenge.setup)
            else gettext("Not solved yet")
        )
        day = day_name(kept.since)
        # Translators: Said of a challenge, as is "Received".
        origin = gettext("Made {day}", day=day) if kept.made else gettext("Received {day}", day=day)
        face = [
            picture_of(setup_rows(challenge.setup)),
            el(
                "span",
                el("b", title_of(challenge)),
                el("small", origin, el("span.scored", " · ", words.to_beat(challenge.proof))),
                el(
                    "small.scored" if best else "small",
                    gettext("Your best: {score}", score=words.score_text(*best))
                    if best
                    else unsolved,
                ),
            ),
        ]
        play = Action(gettext("Play"), [], lambda: page.go(route_to(challenge)))
        send = Action(gettext("Send"), [], lambda: send_challenge(page.scope, challenge), "send")
        drop = Action(gettext("Remove"), [], lambda: remove(challenge), "trash-2")
        return el(
            "li",
            button(play, "quiet entry", face),
            button(send, "round quiet"),
            button(drop, "round quiet"),
        )

    def rows(entries: list[ListedChallenge]) -> Child:
        if entries:
            return long_list(entries, row)
        return el(
            "p.soft",
            gettext(
                "Maps that you share from the editor, and maps that friends send you, will be here."
            ),
        )

    page.dialog(gettext("Challenges"), listed.map(rows), kind="wide")
