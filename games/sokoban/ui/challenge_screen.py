"""A friend's map, opened from its link."""

from functools import partial

from core.i18n import gettext, ngettext
from core.play.record import Record
from core.routes import Route
from core.saved.links import unpack
from core.web.dom.components import el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.game.parts import Parts, Section
from core.web.game.screen import open_game
from core.web.runtime.browser import local_time
from core.web.runtime.device import run
from core.web.storage.local import store
from games.sokoban import challenge_list, words
from games.sokoban.challenge import Challenge
from games.sokoban.play import Variant
from games.sokoban.progress import CHALLENGE, GAME, board_key
from games.sokoban.ui.bests import Bests
from games.sokoban.ui.challenges import send_challenge, title_of
from games.sokoban.ui.parts import build, level_title
from games.sokoban.variants import ChallengePlay

LONGEST_ON_THE_PAGE = 5000
"""Characters in a link once unpacked. The worker replays a longer one."""


async def open_challenge(page: Page) -> None:
    async def first() -> Record:
        notes = {"title": title_of(challenge), "from": gettext("A challenge")}
        return Record(GAME, challenge.setup, notes=notes)

    payload = page.route.argument
    page.show_waiting_soon(gettext("Checking the map in this link…"))
    is_short = len(unpack(payload)) <= LONGEST_ON_THE_PAGE
    challenge = Challenge(
        *await run("games.sokoban.challenge:check_link", payload, page_first=is_short)
    )
    challenge_list.keep(store, challenge, made=False, now=local_time())
    slot, parts = CHALLENGE + board_key(challenge.setup), partial(_build, challenge)
    await open_game(
        page, ChallengePlay, parts, first=first, variant=Variant.CHALLENGE, slot_name=slot
    )


def _build(challenge: Challenge, page: Page, play: ChallengePlay) -> Parts:
    async def known_solution() -> str:
        return proof

    proof, bests = challenge.proof, Bests(play)
    play.known_solution = known_solution
    watch = Action(gettext("Give up and watch"), ["T"], partial(play.watch, proof), "eye")
    send = Action(
        gettext("Pass it on"), ["Shift+B"], partial(send_challenge, page.scope, challenge), "send"
    )
    about = ngettext(
        "The author did it in {count} move.", "The author did it in {count} moves.", len(proof)
    )
    own = Section(gettext("Challenge"), [watch, send], el("p", about), pinned=True)
    return build(page, play, own)._replace(
        subtitle=level_title(
            title_of(challenge), gettext("Proven possible"), " · ", words.to_beat(proof)
        ),
        new_game=partial(page.go, Route(GAME)),
        result_details=lambda: [el("p.verdict", play.verdict(proof)), bests.line()],
        result_actions=lambda new_game: [new_game._replace(label=gettext("Back to your own game"))],
    )
