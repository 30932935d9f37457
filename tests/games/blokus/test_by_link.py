"""Games between devices that send each other links."""

import json
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.dice import Dice
from core.errors import InputError
from core.play.occasion import Occasion
from core.play.session import Session
from core.routes import Route
from core.saved.autosave import Autosave
from core.saved.links import LinkError, pack, unpack
from core.saved.slots import Slot
from games.blokus import rules
from games.blokus.by_link import shared, words
from games.blokus.by_link.inbox import Inbox, place_of
from games.blokus.by_link.links import LONGEST_PAYLOAD, Link, read_link, write_link
from games.blokus.by_link.play import FriendsPlay
from games.blokus.labels import GameLabels
from games.blokus.legal_moves import LegalMoves
from games.blokus.pieces import PIECES, placed_at
from games.blokus.play import BlokusPlay
from games.blokus.seats import FRIEND, LONGEST_NAME, PERSON
from games.blokus.state import Resign, Setup
from games.blokus.variants import DUO, FOUR, THREE, TWO
from tests.core.saved.browsers import Clock, FakeBrowser, wait
from tests.games.blokus.samples import random_game, written
from tests.support import FakeDevice, damaged, play_of, seeded


class Person:
    """With a browser of their own, whose computer plays as no other does."""

    def __init__(self, name, seat, clock=None):
        self.name, self.seat, self.dice = name, seat, Dice(name)
        self.browser, self.play, self.asked = FakeBrowser(clock), None, 0

    @property
    def inbox(self):
        return Inbox(self.browser.games("blokus"), self._autosave)

    def start(self, variant, players):
        record = shared.new_game(Setup(variant), tuple(players.split()), self.name)
        return self.show(wait(self.inbox.begin(record)))

    def open(self, payload):
        arrival = wait(self.inbox.receive(read_link(payload)))
        self.said = words.of_arrival(arrival)
        if self.show(arrival.record).play.me.get() is None:
            self.asked += 1
            self.play.take_seat(self.seat, self.name)
        return self

    def show(self, record):
        async def choose(*_, **__):
            return rules.write_move(self.any_move())

        autosave, device = self._autosave(place_of(record.id)), FakeDevice(choose)
        self.session = Session(rules, autosave.load(), autosave, device.timer)
        self.play = FriendsPlay(self.session, device, variant="friends")
        return self

    def any_move(self):
        state = self.session.state.get()
        legal = LegalMoves(state, state.turn)
        shapes = self.dice.choice(legal.fitting_pieces()).shapes
        return self.dice.choice([placed_at(s, at) for s in shapes for at in legal.origins(s)])

    def move(self, *moves):
        for move in moves or [rules.write_move(self.any_move())]:
            self.play.move(rules.read_move(move))
        while self.play.device.wake():
            pass
        return self

    def send(self, goes=True):
        payloads = []

        async def share(payload):
            payloads.append(payload)
            return goes

        wait(self.play.send(share))
        return payloads[0]

    @property
    def moves(self):
        return list(self.session.record.get().played)

    @property
    def line(self):
        return self.play.line.get().text

    def turns(self):
        labels = GameLabels(str)
        return [labels.turn(row) or labels.headline(row) for row in self.browser.rows("blokus")]

    def _autosave(self, place):
        slot = Slot(self.browser.store, "blokus", place.slot)
        return Autosave(slot, FriendsPlay, place, self.browser.clock)


@pytest.fixture
def ann():
    return Person("Ann", 0).start(DUO, "person friend")


@pytest.fixture
def bob():
    return Person("Bob", 1)


@pytest.mark.parametrize(
    ("variant", "players"),
    [
        (DUO, "person friend"),
        (TWO, "friend person"),
        (THREE, "1 person friend"),
        (FOUR, "1 person 1 friend"),
        (FOUR, "person friend friend friend"),
    ],
)
def test_links_that_come_late_twice_and_out_of_order_leave_all_with_one_game(variant, players):
    dice, clock, seated = Dice(f"{variant.key} {players}"), Clock(), players.split()
    people = [Person(f"P{at}", at, clock) for at, who in enumerate(seated) if who != "1"]
    first = next(each for each in people if seated[each.seat] == PERSON)
    links, fixed = [first.start(variant, players).send()], dict.fromkeys(people, ())

    def open_link(person, payload):
        had = person.moves if person.play else []
        person.browser.reload().statistics("blokus")
        assert person.open(payload).moves[: len(had)] == had

    while not any(_has_ended(each) for each in people if each.play):
        eager = [each for each in people if each.play and each.play.acts_here.get()]
        person, chance = dice.choice(people + eager * 2), dice.below(20)
        if not person.play or chance < 7:
            open_link(person, dice.choice(links if chance < 2 else links[-2:]))
        elif chance == 7:
            person.play.undo()
        elif chance == 8:
            links.append(person.send())  # at any moment, even while the computer thinks
        elif not person.play.acts_here.get():
            with pytest.raises(InputError, match="not your turn"):
                person.play.move(Resign(person.seat))
            if person.play.unsent.get():
                links.append(person.send())
        elif not person.play.can_move.get():
            person.play.device.wake()
        elif dice.below(40 if variant == DUO else 10) or not person.session.state.get().can_resign(
            person.seat
        ):
            person.play.move(person.any_move())
        else:
            person.play.move(Resign(person.seat))
        assert tuple(person.moves[: len(fixed[person])]) == fixed[person]
        fixed[person] = tuple(person.moves[: max(0, shared.sent_in(person.session.record.get()))])

    for person in people:
        for payload in links[-1], *(dice.choice(links) for _ in range(3)):
            open_link(person, payload)
        assert person.moves == list(read_link(links[-1]).game.moves)
        assert _has_ended(person)
        assert (len(person.browser.rows("blokus")), person.asked) == (1, person is not first)


def _has_ended(person):
    return person.session.outcome.get() and not person.play.unsent.get()


def test_a_link_tells_what_happened_and_whose_turn_it_is(ann, bob):
    assert ann.move("eefe").line == "Yellow is next. You can undo until you send."
    assert ann.turns() == ["Not sent yet"]
    bob.open(ann.send())
    assert ann.line == "It is Yellow’s turn. Wait for their link."
    assert bob.line == "Ann placed the two-square I on e10 f10. Your turn, with Yellow."
    assert (ann.turns(), bob.turns()) == (["Waiting for their move"], ["Your turn"])
    bob.play.thinking.start(bob.play.hint())
    ann.open(bob.move("resign2").send())
    assert ann.line == "Yellow has resigned. Bob had a hint. Your turn, with Red."
    assert GameLabels(str).title(ann.browser.rows("blokus")[0].about) == "Duo with Bob"


def test_a_link_that_brings_nothing_new_says_so_and_rewinds_nothing(ann, bob):
    first = ann.move("ee").send()
    second = bob.open(first).move("jj").send()
    third = ann.open(second).move("ffgf").send()
    bob.open(third).move("hiii")
    for payload, sentence in (first, "an old one"), (second, "you sent"), (third, "before"):
        assert sentence in bob.open(payload).said
        assert bob.moves == ["ee", "jj", "ffgf", "hiii"]
    assert bob.play.can_undo().get()


def test_another_persons_turn_gives_no_move():
    ann, cy = Person("Ann", 0).start(FOUR, "person 1 friend friend"), Person("Cy", 3)
    cy.open(ann.move().send())
    assert cy.line == "Ann and Yellow placed 2 pieces. It is Green’s turn. Wait for their link."
    assert (cy.play.can_move.get(), cy.play.device.wake()) == (False, False)


def test_a_link_that_contradicts_says_at_which_move_and_both_games_go_on(ann, bob):
    first, tablet = ann.move("ee").send(), Person("Bob", 1)
    ann.open(one := bob.open(first).move("jj").send())
    ann.open(other := tablet.open(first).move("jjkj").send())
    assert "differs from your game at move 2" in ann.said
    assert sorted(ann.browser.moves("blokus")) == ["ee jj", "ee jjkj"]
    assert (ann.open(one).moves, ann.open(other).moves) == (["ee", "jj"], ["ee", "jjkj"])
    assert (ann.turns(), ann.asked) == (["Your turn"] * 2, 0)


def test_a_move_can_be_undone_until_it_is_sent(ann):
    ann.move("ee").send(goes=False)
    ann.play.undo()
    assert ann.moves == []
    ann.move("eefe").send()
    ann.play.undo()
    assert ann.moves == ["eefe"]


def test_the_end_and_a_rematch_travel_and_two_rematches_are_one(ann, bob):
    bob.open(ann.move("resign1").send()).move("jj", "resign2").send(goes=False)
    assert bob.turns() == ["Not sent yet"]
    bob.play.undo()
    ann.open(bob.move("hiii", "resign2").send())
    assert (ann.turns(), bob.turns()) == (["Lost by 6"], ["Won by 6"])

    invitation = ann.show(wait(ann.inbox.rematch(ann.session.record.get()))).send()
    bob.show(wait(bob.inbox.rematch(bob.session.record.get()))).move("ee")
    assert (bob.open(invitation).moves, bob.play.me.get()) == (["ee"], 0)
    assert ann.open(bob.send()).line.startswith("Bob placed")
    assert len(ann.turns()) == len(bob.turns()) == 2


def test_a_rematch_needs_no_asking_for_the_seat(ann, bob):
    ann.open(bob.open(ann.move("resign1").send()).move("resign2").send())
    bob.open(ann.show(wait(ann.inbox.rematch(ann.session.record.get()))).send())
    assert (bob.asked, bob.play.me.get(), bob.play.names.get()[:2]) == (1, 0, ("Bob", "Ann"))


def test_many_games_at_once_keep_their_seats_and_those_that_wait_come_first(bob):
    friends = [Person(f"F{n}", 0).start(DUO, "person friend") for n in range(9)]
    bob.open(friends[0].move("ee").send())
    waiting = bob.session.record.get().id
    replies = [bob.open(each.move("ee").send()).move("jj").send() for each in friends[1:]]
    latest = bob.browser.statistics("blokus").under_way
    assert [each.waits_for_you for each in latest[:2]] == [True, False]
    assert bob.show(wait(bob.inbox.find(waiting))).play.can_move.get()
    bob.open(friends[1].open(replies[0]).move("ffgf").send())
    assert (len(bob.moves), bob.asked, len(bob.turns())) == (3, 9, 9)


def test_a_link_opens_a_deleted_game_afresh(ann, bob):
    first = ann.move("resign1").send()
    last = bob.open(first).move("jj", "resign2").send()
    wait(bob.browser.games("blokus").delete(bob.browser.rows("blokus")[0]))
    assert [len(bob.open(each).moves) for each in (first, last, first)] == [1, 3, 3]


def test_playing_on_from_a_replay_puts_everyone_at_this_device(ann):
    practice = play_of(BlokusPlay, ann.session.record.get(), occasion=Occasion.PRACTICE)
    assert practice.players.get() == (PERSON, PERSON)


def test_the_longest_game_with_the_longest_names_is_under_1000_characters():
    dice, moves = Dice(1), written(Setup(FOUR), random_game(Setup(FOUR), seed=1)[1])[1]
    emoji = partial(dice.choice, [chr(0x1F300 + at) for at in range(700)])
    names = tuple("".join(emoji() for _ in range(LONGEST_NAME)) for _ in FOUR.seats)
    game = shared.SharedGame(Setup(FOUR), (FRIEND,) * 4, 2**48, names, (80,) * 4, tuple(moves))
    assert read_link(write_link(Link(game, 3))) == (game, 3)
    shapes = [dice.choice(piece.shapes) for piece in PIECES * 4]
    most = [placed_at(shape, (dice.below(15), dice.below(15))) for shape in shapes]
    most = written(Setup(FOUR), [*most, *map(Resign, FOUR.colours)])[1]
    assert len(write_link(Link(game._replace(moves=tuple(most)), 3))) < LONGEST_PAYLOAD
    assert len(Route("blokus", variant="friends", argument="x" * LONGEST_PAYLOAD).address) < 1000


FIELDS = ["duo:fixed", ["friend", "friend"], 7, ["Ann", "", "", ""], [1, 0, 0, 0], 0, "bhgs35"]


def test_a_link_keeps_its_format():
    game, sender = read_link(payload := pack(json.dumps(FIELDS)))
    assert (game.moves, game.names[0], game.board) == (
        ("eefe", "resign2"),
        "Ann",
        "160e9c770ad46297",
    )
    assert json.loads(unpack(write_link(Link(game, sender)))) == FIELDS
    with pytest.raises(LinkError, match="cut off"):
        read_link(payload[:-2])


@pytest.mark.parametrize(
    ("at", "value", "words"),
    [
        (1, ["friend", "person"], "does not hold"),
        (1, ["friend", "1"], "does not hold"),
        (5, 2, "does not hold"),
        (6, "zzz", "does not hold"),
        (6, "bhgbhg", "Move 2 of this link is illegal"),
        (6, "s35", "only on their own turn"),
    ],
)
def test_a_link_that_makes_no_sense_is_refused(at, value, words):
    with pytest.raises(LinkError, match=words):
        read_link(pack(json.dumps([*FIELDS[:at], value, *FIELDS[at + 1 :]])))


@seeded
@given(damaged(json.dumps(FIELDS)) | st.text())
def test_any_payload_gives_a_game_or_a_refusal(text):
    try:
        link = read_link(pack(text))
    except LinkError:
        return
    assert read_link(write_link(link)) == link
