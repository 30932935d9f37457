import pytest
from playwright.sync_api import expect

from e2e.games.tiles.moves import by_clicks, drop_photo, harmless_swap, patchwork, solve, tiles_of
from e2e.layout import SMALLEST, WINDOWS, board_boxes, check_layout


def test_every_state_fits_every_window(phone):
    check_layout(phone.open("#/photo"), "photo-start", WINDOWS + SMALLEST)
    phone.use("Giraffe").expect_status("playing")
    by_clicks(phone)(*harmless_swap(tiles_of(phone, "photo")))
    check_layout(phone, "photo-playing")

    before = board_boxes(phone)
    expect(phone.use("Hint").message).to_contain_text("belongs")
    check_layout(phone, "photo-hint", WINDOWS + SMALLEST)
    assert board_boxes(phone) == before
    check_layout(phone.use("New picture"), "photo-chooser")
    phone.button("Close").tap()

    solve(phone, "photo")
    check_layout(phone, "photo-result", WINDOWS + SMALLEST)
    expect(phone.use("Replay").page.get_by_role("slider")).to_be_visible()
    check_layout(phone, "photo-replay", WINDOWS + SMALLEST)


@pytest.mark.parametrize(("columns", "rows"), [(3, 5), (6, 2)], ids=["tall", "panorama"])
def test_a_photo_of_any_shape_fits_with_its_result_and_a_refusal(phone, tmp_path, columns, rows):
    drop_photo(phone.open("#/photo"), patchwork(tmp_path / "own.png", columns, rows))
    phone.drop(text={"text/plain": "words"})
    expect(phone.alert).to_contain_text("not a file")
    check_layout(phone, f"photo-{columns}x{rows}", WINDOWS + SMALLEST)
    solve(phone, "photo")
    check_layout(phone, f"photo-{columns}x{rows}-result", WINDOWS + SMALLEST)
