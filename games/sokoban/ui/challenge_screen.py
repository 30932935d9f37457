"""A friend's map, opened from its link."""

from functools import partial

from core.i18n import gettext, ngettext
from core.play.occasion import LINK
from core.play.record import Record, digest
from core.routes import Route
from core.saved.links import unpack
from core.web.dom.components import el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.game.parts import Parts, Section
from core.web.game.screen import LONGEST_LINK_KEPT, open_game
from core.web.runtime.browser import local_time
from core.web.runtime.device import run
from games.sokoban import words
from games.sokoban.challenge import Challenge
from games.sokoban.play import Variant
from games.sokoban.saved.progress import CHALLENGE, GAME
from games.sokoban.ui.bests import best_line
from games.sokoban.ui.challenges import send_challenge, title_of
from games.sokoban.ui.parts import build, level_title
from games.sokoban.ui.stored import challenges
from games.sokoban.variants import ChallengePlay

LONGEST_ON_THE_PAGE = 5000
"""Characters in a link once unpacked. The worker replays a longer one."""


async def open_challenge(page: Page) -> None:
    """The address holds a link's payload or, from My games, the key of a listed map."""
    payload = page.route.argument
    challenge = await challenges.find(payload) or await _checked(page, payload)
    await challenges.keep(challenge, made=False, now=local_time())
    notes = {"title": challenge.title, "origin": "challenge"}
    notes |= {LINK: payload} if len(payload) <= LONGEST_LINK_KEPT else {}
    given, slot = Record(GAME, challenge.setup, notes=notes), CHALLENGE + digest(challenge.setup)
    parts = partial(_build, challenge)
    await open_game(
        page, ChallengePlay, parts, given=given, variant=Variant.CHALLENGE, slot_name=slot
    )


async def _checked(page: Page, payload: str) -> Challenge:
    page.show_waiting_soon(gettext("Checking the map in this link…"))
    is_short = len(unpack(payload)) <= LONGEST_ON_THE_PAGE
    return Challenge(*await run("games.sokoban.challenge:check_link", payload, page_first=is_short))


def _build(challenge: Challenge, page: Page, play: ChallengePlay) -> Parts:
    proof = play.author_solution = challenge.proof
    watch = Action(gettext("Give up and watch"), ["T"], partial(play.watch, proof), "eye")
    send = Action(
        # Translators: Send this challenge to someone else.
        gettext("Pass it on"),
        ["Shift+B"],
        partial(send_challenge, page.scope, challenge),
        "send",
    )
    about = ngettext(
        "The author did it in {count} move.", "The author did it in {count} moves.", len(proof)
    )
    own = Section(gettext("Challenge"), [watch, send], el("p.scored", about), pinned=True)
    to_beat = el("span.to-beat.scored", " · ", words.to_beat(proof))
    return build(page, play, own)._replace(
        subtitle=level_title(title_of(challenge), gettext("Proven possible"), to_beat),
        new_game=partial(page.go, Route(GAME)),
        result_details=lambda: [el("p.verdict", play.verdict(proof)), best_line(play)],
        result_actions=lambda new_game: [new_game._replace(label=gettext("Back to your own game"))],
    )
