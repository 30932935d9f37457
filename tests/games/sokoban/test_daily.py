"""The pinned dailies. They run under Pyodide too."""

import pytest

from core.jobs import finish
from games.sokoban import daily
from games.sokoban.maps.generator import generate

WEEK = {
    "2026-12-25": "######|#  + #|#  $ #|# $ ##|##. #| # $#| #. #| ####",
    "2026-12-26": "  ######|###    #|#   .  #|#  .$###|### $@#|  #$  #|  #   #|  ###.#|    ###",
    "2026-12-27": " #####| #   #| #   #|##   ####|#.$ ##  #|#  $  . #|##$   ###| #  + #| ######",
    "2026-12-28": " ####| #. ###|##    #|# *   #|#@$ $ #|### .##|  ####",
    "2026-12-29": "    #####| #### . #|## .$$@ #|#    $ ##|#  .####|#####",
    "2026-12-30": "####|#  ###|# $#+#|#.  *#|###$ #| ##  ##| #    #| #    #| ######",
    "2026-12-31": "######|#. @.#|## $$###| ##    #|  # $  #|  #   .#|  ######",
}


@pytest.mark.parametrize("day", WEEK)
def test_a_past_daily_never_changes(day):
    assert finish(daily.daily(day)).split("\n") == WEEK[day].split("|")


def test_a_new_generator_serves_only_from_its_day(monkeypatch):
    newer = ("2026-12-27", lambda day: generate(0, day))
    monkeypatch.setattr(daily, "GENERATORS", [*daily.GENERATORS, newer])
    assert finish(daily.daily("2026-12-26")).replace("\n", "|") == WEEK["2026-12-26"]
    assert finish(daily.daily("2026-12-27")) == finish(generate(0, "2026-12-27"))
