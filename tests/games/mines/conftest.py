import json
from pathlib import Path

import pytest

SHARED = Path(__file__).parents[4] / "shared" / "data" / "mines"


@pytest.fixture
def shared_cases():
    """Reads the answers that other programs computed."""

    def read(name):
        if not SHARED.is_dir():
            pytest.skip("../shared is absent")
        return json.loads((SHARED / f"{name}.json").read_text())["cases"]

    return read
