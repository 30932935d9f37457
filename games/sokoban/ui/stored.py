"""This browser's drafts, challenges and solutions."""

from core.web.runtime.browser import local_time
from core.web.storage.database import archive
from core.web.storage.games import saved_games
from core.web.storage.local import store
from games.sokoban.editor.drafts import Drafts
from games.sokoban.saved.challenge_list import ChallengeList
from games.sokoban.saved.progress import GAME
from games.sokoban.saved.solutions import Solutions

drafts = Drafts(store, archive, local_time)
challenges = ChallengeList(store, archive)
solutions = Solutions(store, archive, saved_games(GAME))


async def put_away() -> None:
    await challenges.put_away()
    await drafts.put_away()
