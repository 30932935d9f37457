"""Careless play on three devices, with backups passed between them and a crash at any write."""

from contextlib import contextmanager
from itertools import permutations

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from core.saved import slots
from tests.core.saved.browsers import HOUR, Clock, Crash, FakeBrowser, make, wait
from tests.support import seeded

devices = st.integers(0, 2)
fuses = st.just(float("inf")) | st.just(float("inf")) | st.integers(0, 6)


class Player:
    """A device, and what it must never forget."""

    def __init__(self, clock):
        self.browser = FakeBrowser(clock)
        self.play = self.browser.open()
        self.games = set()  # id and moves
        self.help = {}  # by board, when it was first taken

    @property
    def record(self):
        return self.play.session.record.get()

    def reload(self):
        self.play = self.browser.reload().open(place=self.play.session.slot.place)

    def kept(self):
        return {(row.id, self.browser.record(row).moves) for row in self.browser.rows()}


def is_ended(moves):
    return moves[-1:] in (("won",), ("lost",))


def begins(longer, shorter):
    return longer[0] == shorter[0] and longer[1][: len(shorter[1])] == shorter[1]


def figures(browser):
    """The statistics, without the keys that each device gives its copies."""
    statistics = browser.statistics()
    tally = statistics.of("all")
    bests = [(best.score, best.id) for best in tally.bests.get("time", ())]
    dailies = {day: daily[1:] for day, daily in statistics.dailies.items()}
    return tally.played, tally.results, bests, tally.latest, tally.chart, dailies


class Devices(RuleBasedStateMachine):
    @initialize()
    def begin(self):
        self.chunk, slots.CHUNK = slots.CHUNK, 2  # so that short games are saved in pieces too
        self.clock = Clock()
        self.players = [Player(self.clock) for _ in range(3)]
        self.backups = []

    @contextmanager
    def acting(self, device, fuse):
        player = self.players[device]
        player.browser.fuse.writes, player.crashed = fuse, False
        try:
            yield player
        except Crash:
            player.crashed = True
            player.reload()
        player.browser.fuse.writes = float("inf")

    @rule(
        device=devices,
        moves=st.lists(st.sampled_from(["a", "a", "b", "won", "lost"]), min_size=1, max_size=4),
        fuse=fuses,
    )
    def move(self, device, moves, fuse):
        for move in moves:
            if self.players[device].play.session.outcome.get():
                return
            with self.acting(device, fuse) as player:
                before = player.record
                make(player.play, move)
            if before.moves == player.record.moves:
                assert player.crashed or before.moves[-1] == move
                continue
            if not is_ended(before.moves):  # A move made after Undo replaces the undone ones.
                player.games = {g for g in player.games if not begins((before.id, before.moves), g)}
            player.games.add((before.id, (*before.played, move)))

    @rule(
        device=devices,
        step=st.sampled_from(["undo", "undo", "redo", "restart", "previous_game"]),
        fuse=fuses,
    )
    def step(self, device, step, fuse):
        with self.acting(device, fuse) as player:
            game = player.record.id
            getattr(player.play, step)()
            assert player.record.id == game or step not in ("undo", "redo")

    @rule(device=devices, fuse=fuses)
    def new(self, device, fuse):
        with self.acting(device, fuse) as player:
            if player.play.occasion == "own":
                wait(player.play.new_game())

    @rule(device=devices, fuse=fuses)
    def hint(self, device, fuse):
        with self.acting(device, fuse) as player:
            if not player.play.session.outcome.get():
                wait(player.play.hint())
                player.help.setdefault(player.record.board_key, self.clock().time)

    @rule()
    def midnight(self):
        self.clock.time += 24 * HOUR

    @rule(
        device=devices,
        where=st.sampled_from(["own", "own", "daily", "x", "y", "z", "w"]),
        fuse=fuses,
    )
    def open(self, device, where, fuse):
        with self.acting(device, fuse) as player:
            browser = player.browser
            player.play = (
                browser.open()
                if where == "own"
                else browser.daily()
                if where == "daily"
                else browser.link(where)
            )

    @rule(device=devices, which=st.integers(0, 9), fuse=fuses)
    def go_on_from_the_list(self, device, which, fuse):
        with self.acting(device, fuse) as player:
            if rows := [row for row in player.browser.rows() if row.under_way]:
                player.play = player.browser.go_on_with(rows[which % len(rows)])

    @rule(device=devices, fuse=fuses)
    def settle(self, device, fuse):
        with self.acting(device, fuse) as player:
            player.browser.statistics()

    @rule(device=devices)
    def export(self, device):
        player = self.players[device]
        self.backups.append((player.browser.export(), set(player.games), dict(player.help)))

    @precondition(lambda self: self.backups)
    @rule(device=devices, which=st.integers(0, 9), fuse=fuses | st.integers(0, 14))
    def import_(self, device, which, fuse):
        data, games, help_ = self.backups[-1 - which % len(self.backups)]
        before = self.players[device].kept()
        with self.acting(device, fuse) as player:
            player.browser.import_(data)
        player.reload()
        if player.crashed and player.kept() == before:
            return  # Nothing; or else it must be all.
        player.games |= games
        for board, time in help_.items():
            player.help[board] = min(time, player.help.get(board, time))

    @rule(device=devices, to=devices)
    def change_devices(self, device, to):
        self.export(device)
        self.import_(to, 0, float("inf"))

    @invariant()
    def no_game_is_lost(self):
        for player in self.players:
            kept = player.kept()
            assert [game for game in player.games if not any(begins(k, game) for k in kept)] == []

    @invariant()
    def the_game_in_hand_knows_of_its_boards_help(self):
        for player in self.players:
            if player.record.board_key in player.help and not is_ended(player.record.moves):
                assert player.record.assisted

    def teardown(self):
        if not hasattr(self, "players"):
            return
        slots.CHUNK = self.chunk
        backups, merged = [player.browser.export() for player in self.players], []
        for order in list(permutations(backups))[::2]:
            browser = FakeBrowser(self.clock)
            for data in [*(old for old, _, _ in self.backups[len(merged) :: 2]), *order]:
                browser.import_(data)
            merged.append(browser)
        for player in self.players:
            for data in backups:
                player.browser.import_(data)
        assert all(figures(each.browser) == figures(merged[0]) for each in self.players)
        assert all(figures(each) == figures(merged[0]) for each in merged)
        self.check_counts(merged[0])

    def check_counts(self, browser):
        """The plain rule: a board counts once, by its first ending, unless help came first."""
        help_, firsts = {}, {}
        for player in self.players:
            for board, time in player.help.items():
                help_[board] = min(time, help_.get(board, time))
        own = [row for row in browser.rows() if row.occasion == "own"]
        for row in sorted(own, key=lambda row: row.changed):
            if row.result:
                firsts.setdefault(row.board, row)
        wins = [row for row in firsts.values() if row.result == "won"]
        clean = {row.id for row in wins if help_.get(row.board, row.changed) >= row.changed}
        tally = browser.tally()
        assert tally.played == len({row.board for row in own})
        assert tally.won == len(clean)
        assert {best.id for best in tally.bests.get("time", ())} <= clean


TestDevices = Devices.TestCase
TestDevices.settings = settings(seeded, max_examples=60, stateful_step_count=40)
