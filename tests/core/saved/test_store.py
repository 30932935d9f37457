import pytest

from core.saved.envelope import wrap
from core.saved.store import Store
from tests.support import Memory

NEWER = '{"version":99,"data":"future"}'


def aside(backend):
    return [text for key, text in backend.texts.items() if key.startswith("parlour/aside/")]


def test_keys_carry_the_prefix_and_values_the_version():
    backend = Memory()
    backend.texts["other-site"] = "theirs"
    store = Store(backend)
    store.write("game/thing", [1])
    assert backend.texts["parlour/game/thing"] == '{"version":1,"data":[1]}'
    assert store.keys() == ["game/thing"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("{oops", "damaged"),
        ("", "damaged"),
        ("[]", "damaged"),
        (wrap(5), "damaged"),
        (NEWER, "newer"),
    ],
)
def test_what_cannot_be_read_is_set_aside_and_reported(text, reason):
    backend = Memory()
    backend.texts["parlour/game/thing"] = text
    store = Store(backend)
    assert store.read("game/thing", list) is None
    assert reason in store.set_aside_notice.get()
    store.write("game/thing", [1])
    assert aside(backend) == [text]


def test_a_newer_value_is_not_overwritten_even_unread():
    backend = Memory()
    backend.texts["parlour/game/thing"] = NEWER
    Store(backend).write("game/thing", 1)
    assert aside(backend) == [NEWER]


def test_a_damaged_value_stays_in_place_when_there_is_no_room_to_move_it():
    backend = Memory()
    backend.texts["parlour/game/thing"] = "a long stretch of damaged text, too long to copy"
    backend.fill()
    before, store = dict(backend.texts), Store(backend)
    assert store.read("game/thing", list) is None
    store.write("game/thing", [1])
    assert backend.texts == before
    assert store.read("game/thing", list) == [1]
    assert not store.saving.get()


def test_a_game_is_never_stored_without_the_picture_written_before_it():
    backend = Memory(room=200)
    store = Store(backend)
    store.write("photo/game", "old")
    store.write("photo/picture", "x" * 500)
    store.write("photo/game", "new")
    store.write("mines/game", "unaffected")
    assert (store.read("photo/game", str), store.saving.get()) == ("new", False)
    assert Store(backend).texts() == {"photo/game": wrap("old"), "mines/game": wrap("unaffected")}

    backend.room = 10_000
    store.write("photo/game", "newer")
    assert store.saving.get()
    assert Store(backend).texts() == store.texts()


def test_a_setting_remembers_itself_and_survives_a_wrong_value():
    store = Store(Memory())
    store.setting("setting/size", 3, (3, 4)).put(4)
    assert store.setting("setting/size", 3, (3, 4)).get() == 4
    for wrong in (5, "4", True):
        store.write("setting/size", wrong)
        assert store.setting("setting/size", 3, (3, 4)).get() == 3
