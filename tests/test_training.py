import runpy

import numpy as np
import pytest

from games.blokus.solver import evaluation
from games.blokus.solver.network import UNITS, WEIGHT_SCALE
from games.blokus.solver.position import Position
from games.blokus.solver.weights import WEIGHTS
from games.blokus.state import Setup
from games.blokus.variants import DUO, VARIANTS
from tests.games.blokus.samples import random_game
from training import __main__ as command
from training import model, self_play


def read(text):
    return np.array(text.split(), np.float32).reshape(-1, UNITS) / WEIGHT_SCALE


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_computer_works_out_in_integers_what_is_fitted_in_floats(variant):
    states = random_game(Setup(variant), seed=3)[0]
    judge, positions = evaluation.Evaluator(states[0]), [Position.of(state) for state in states]
    gains = model.gains(read(WEIGHTS[variant.grid.size]), model.inputs(variant, positions))
    worths = gains + [[evaluation.worth_if_out(hand) for hand in each.hands] for each in positions]
    leads = worths @ judge.objective.shares / judge.objective.rivals
    assert judge.leads(positions) == pytest.approx(leads, abs=0.2)


def test_a_few_games_teach_something_and_leave_the_other_board_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "ROUNDS", [(100, 8)])
    out = tmp_path / "weights.py"
    command.write(out, 20, read(WEIGHTS[20]))
    command.main(["duo", "--games", "300", "--out", str(out)])
    written = runpy.run_path(str(out))["WEIGHTS"]
    assert written[20] == WEIGHTS[20]

    chance, learnt = np.random.default_rng(1), read(written[14])
    games = [self_play.play(DUO, 0 * learnt, 8, chance) for _ in range(30)]
    given, wanted = map(np.concatenate, zip(*games, strict=True))
    assert model.errors(learnt, given, wanted).std() < model.errors(0 * learnt, given, wanted).std()


@pytest.mark.parametrize(
    ("args", "cause"),
    [(["--games", "0"], "at least 1"), (["--out", "no/such/weights.py"], "cannot be written")],
)
def test_wrong_arguments_are_refused_before_any_learning(args, cause, capsys):
    with pytest.raises(SystemExit):
        command.main(["duo", *args])
    assert cause in capsys.readouterr().err
