"""The pictures that browsers treat differently, in each engine. The rest are in test_pictures."""

import json

from e2e.core.pictures.test_opening import (
    OUTCOME,
    SAVED,
    SHAPES,
    TOLERANCE,
    drawn_shapes,
    gap,
    picture_at,
)
from e2e.games.test_engines import enter, pytest_generate_tests, tab  # noqa: F401
from tests.core.pictures.samples import generated, on_desktop, saved, scene

KINDS = """turned-6.jpeg turned-5.png turned-8.webp turned-7.tiff turned-6.heif cmyk.jpeg gamma.png
    clear.png moving.gif moving.png deep-colour.png dim-grey.png"""


def test_pictures_come_out_alike(tab, enter, tmp_path):  # noqa: F811
    files = {name: generated()[name] for name in KINDS.split()}
    files["12-megapixels.jpeg"] = saved(scene(4032, 3024), "JPEG", 6)
    files["24-megapixels.jpeg"] = saved(scene(6000, 4000), "JPEG", 3)
    files["display-p3.heif"] = saved(
        scene().convert("L").convert("RGB"), "HEIF", color_primaries=12
    )
    expected = {name: on_desktop(data) for name, data in files.items()}
    files["sizeless.svg"], expected["sizeless.svg"] = (
        f"<svg>{SHAPES}</svg>".encode(),
        drawn_shapes(),
    )

    enter("photo")
    gaps = {}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
        before = tab.run(f"() => {SAVED}")
        tab.upload(tmp_path / name)
        outcome = tab.wait_for(f"({OUTCOME})({json.dumps(before)})")
        assert outcome.startswith("data:"), outcome
        gaps[name] = gap(picture_at(outcome), expected[name])
    assert {name: value for name, value in gaps.items() if value > TOLERANCE} == {}
