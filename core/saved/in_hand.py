"""Which games are in hand after an import: the player goes on with what matters most."""

from collections.abc import Mapping

from core.saved.games import with_attempts
from core.saved.merge import Merge
from core.saved.slots import MOST_OF_A_KIND, LocalGames, Slot, own_slot_key
from core.saved.summary import SavedGame


async def choose_games(
    local: LocalGames,
    merge: Merge,
    theirs: Mapping[str, SavedGame],
    their_previous: Mapping[str, SavedGame],
    their_own_slot: str,
) -> None:
    """`theirs` is by slot, each game with the key that the merge gave it."""

    async def latest(saved: SavedGame) -> SavedGame:
        """The copy that stands for it now, with the help that its board has had anywhere."""
        key = merge.successor(saved.summary.key)
        summary = merge.index.find(saved.summary._replace(key=key))
        if summary and not local.get(key) and (record := await merge.record_of(summary)):
            saved = SavedGame(summary, record)
        return with_attempts(local.get(key) or saved, merge.index.on_board(saved.summary.board))

    store, game = local.store, local.game
    for saved in local.all():
        if not saved.summary.listed and merge.index.find(saved.summary):
            local.remove(saved.summary.key)  # It was only opened here, and played elsewhere.
    is_own_at_stake = _matters(local.own_slot().get())
    in_hand = local.pointers()
    for name in dict.fromkeys([*in_hand, *reversed(_few_of_a_kind(theirs, their_own_slot))]):
        slot = Slot(store, game, name)
        ours, offered = slot.get(), theirs.get(name)
        slot.makes_room = False
        chosen = ours and await latest(ours)
        offered = offered and await latest(offered)
        if offered and (not chosen or (_matters(offered) and not _matters(chosen))):
            if not chosen and name in their_previous:
                slot.put(await latest(their_previous[name]))
            chosen = offered
        if chosen and chosen != ours:
            slot.put(chosen)
    for saved in local.all():
        if merge.successor(saved.summary.key) != saved.summary.key:
            local.remove(saved.summary.key)
    if their_own_slot in theirs and their_own_slot != local.own_slot().name:
        has_own = local.own_slot().name in in_hand
        if not has_own or (
            _matters(Slot(store, game, their_own_slot).get()) and not is_own_at_stake
        ):
            store.write(own_slot_key(game), their_own_slot)


def _matters(saved: SavedGame | None) -> bool:
    return bool(saved and saved.record.moves and not saved.summary.result)


def _few_of_a_kind(theirs: Mapping[str, SavedGame], own: str) -> list[str]:
    """The others are found in the archive when their boards are next opened."""
    kinds: dict[str, list[str]] = {}
    for name in sorted(theirs, key=lambda name: (name != own, -theirs[name].summary.changed)):
        kinds.setdefault(name.partition("/")[0], []).append(name)
    return [name for names in kinds.values() for name in names[:MOST_OF_A_KIND]]
