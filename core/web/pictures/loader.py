"""The one way to load a picture by name."""

from core.observable import Observable, Writable
from core.pictures.names import is_own
from core.play.device import Device
from core.play.thinking import Latest
from core.web.pictures import photos
from core.web.pictures.gallery import gallery, gallery_picture
from core.web.pictures.picture import Picture


class PictureLoader:
    """One for each game. Its last picture outlives the screen, so coming back decodes nothing."""

    def __init__(self, *, square: bool = False) -> None:
        self._square = square
        self._last: Picture | None = None

    async def load(self, name: str) -> Picture:
        """A MalformedError means that there is no such picture, any other InputError a bad line."""
        await gallery()
        if self._last and self._last.name == name and name not in photos.removed.get():
            return self._last
        return self.adopt(await (photos.load(name) if is_own(name) else gallery_picture(name)))

    def adopt(self, picture: Picture) -> Picture:
        """Take a picture that is decoded already, and give it this game's shape."""
        self._last = picture.square() if self._square else picture
        return self._last

    def follow(self, name: Observable[str], device: Device) -> Observable[Picture]:
        """The picture of the game in hand, which must have been loaded.

        Previous game, or another tab, can bring another. Until it loads, this holds the last.
        """
        assert self._last
        picture, loading = Writable(self._last), Latest(device.spawn)

        async def show(name: str) -> None:
            picture.put(await self.load(name))

        name.subscribe(lambda name: loading.start(show(name)))
        return picture
