"""The example of docs/adding-a-game.md, built into the site."""

from playwright.sync_api import expect

from e2e.examples.lights.driver import perform
from examples.lights.jobs import daily
from examples.lights.rules import read_setup
from examples.lights.solver import solve


def test_the_example_is_played_to_the_end_and_has_all_that_a_game_has(
    new_player, site_with_example
):
    player = new_player(site=site_with_example("lights")).open("#/")
    player.page.locator("[data-game=lights]").click()
    player.ready("lights").press("ArrowRight", "Space")
    assert player.record("lights")["moves"] == "1,0"
    player.press("u", "i")
    expect(player.message).to_contain_text("Press the framed light")

    lights = read_setup(player.record("lights")["setup"])
    for press in (presses := solve(lights)):
        perform(player, lights, press)
    player.expect_status("won")
    expect(player.reload().result).to_contain_text("All out")
    expect(player.gauge("moves")).to_have_text(str(len(presses)))

    link = player.copied(player.button("Beat my game").click)
    player.button("Replay").click()
    expect(player.page.get_by_role("slider")).to_have_attribute("max", str(len(presses)))
    expect(player.open(link).page.locator(".banner")).to_contain_text("To beat: All out")
    today = player.open("#/daily/lights").record("lights", "daily")
    assert today["setup"] == daily(today["notes"]["day"])


def test_the_example_is_not_on_the_site(site_files):
    assert not [name for name in site_files if "lights" in name]
