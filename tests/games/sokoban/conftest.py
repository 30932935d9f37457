from pathlib import Path

import pytest

from core.saved.store import Store
from tests.core.saved.browsers import Fuse, IndexedDB
from tests.support import Memory

SHARED = Path(__file__).parents[4] / "shared" / "data" / "sokoban"
CAVEPACKER = Path("/usr/share/games/cavepacker/maps")


@pytest.fixture
def shared_levels():
    if not SHARED.is_dir():
        pytest.skip("../shared is not there")
    return SHARED


@pytest.fixture
def cavepacker_maps():
    if not CAVEPACKER.is_dir():
        pytest.skip("Debian's cavepacker-data is not installed")
    return CAVEPACKER


@pytest.fixture
def store():
    return Store(Memory())


@pytest.fixture
def archive():
    return IndexedDB(Fuse())
