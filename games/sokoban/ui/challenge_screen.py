"""A friend's map, opened from its link."""

from core.play.record import Record
from core.routes import Route
from core.saved.links import unpack
from core.web.dom.components import Child, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, card
from core.web.runtime import worker
from core.web.runtime.browser import local_time
from core.web.storage.local import store
from core.words import counted
from games.sokoban import challenge_list, rules
from games.sokoban.challenge import Challenge, read_challenge
from games.sokoban.plan import Plan
from games.sokoban.progress import CHALLENGE, GAME, board_key
from games.sokoban.steps import by_push
from games.sokoban.ui.challenges import send_challenge, title_of
from games.sokoban.ui.play_screen import PlayScreen, nameplate

LONGEST_ON_THE_PAGE = 5000
"""Characters in a link once unpacked. The worker replays a longer one."""


class ChallengeScreen(PlayScreen):
    keeps_bests = True

    def __init__(self, page: Page, challenge: Challenge) -> None:
        super().__init__(page)
        self._challenge = challenge
        self._to_beat = counted(len(challenge.proof), "move")

    def slot_name(self) -> str:
        return CHALLENGE + board_key(self._challenge.setup)

    async def deal(self) -> Record:
        notes = {"title": title_of(self._challenge), "from": "A challenge"}
        return self.new_record(rules.read_setup(self._challenge.setup), notes)

    async def new_game(self) -> None:
        self.page.go(Route(GAME))

    def heading(self) -> Child:
        return nameplate(title_of(self._challenge), f"Proven possible · {self._to_beat} to beat")

    def own_card(self) -> Child:
        watch = Action("Give up and watch", ["T"], self._watch, "eye")
        send = Action(
            "Pass it on", ["Shift+B"], lambda: send_challenge(self.scope, self._challenge), "send"
        )
        about = el("p", f"The author did it in {self._to_beat}.")
        return card("Challenge", about, button(watch), button(send))

    async def known_plan(self) -> Plan:
        return Plan.from_lurd(self.session.state_at(0), self._challenge.proof)

    def result_details(self) -> Child:
        ahead = len(self._challenge.proof) - self.session.state.get().moves
        if self.session.record.get().assisted:
            verdict = f"The author took {self._to_beat}."
        elif ahead > 0:
            verdict = f"You beat the author by {counted(ahead, 'move')}!"
        else:
            verdict = (
                f"The author took {counted(-ahead, 'move')} fewer."
                if ahead
                else "Level with the author."
            )
        return [el("p.verdict", verdict), super().result_details()]

    def _watch(self) -> None:
        if self.session.record.get().cursor:
            self.restart()
        start = self.session.state.get()
        self.demonstration.start(by_push(rules.follow(start, self._challenge.proof).last))


async def open_screen(page: Page) -> None:
    payload = page.route.argument
    if len(unpack(payload)) <= LONGEST_ON_THE_PAGE:
        challenge = read_challenge(payload)
    else:
        page.show_waiting("Checking the map in this link…")
        challenge = Challenge(*await worker.run("games.sokoban.jobs:open_challenge", payload))
    challenge_list.keep(store, challenge, made=False, now=local_time())
    await ChallengeScreen(page, challenge).open()
