"""Moves that play themselves: a replay, or a solution."""

from collections.abc import Callable

from core.observable import Observable, Writable
from core.play.device import Device
from core.play.thinking import Latest

SPEEDS = (1.0, 2.0, 4.0, 8.0, 0.5)


class Playback:
    """Steps `position` up to `length` by calling `seek`, `stride` moves at a time.

    `pause_before(n)` is the seconds to wait, at normal speed, before the step from n.
    """

    def __init__(
        self,
        device: Device,
        position: Observable[int],
        length: int,
        seek: Callable[[int], object],
        pause_before: Callable[[int], float],
        stride: int = 1,
    ) -> None:
        self.position, self.length = position, length
        self.playing = Writable(False)
        self.speed = Writable(SPEEDS[0])
        self._seek, self._pause_before, self._sleep = seek, pause_before, device.sleep
        self._stride = stride
        self._work = Latest(device.spawn)

    def start(self) -> None:
        if self.position.get() == self.length:
            self._seek(0)
        self.playing.put(True)
        self._work.start(self._play())

    def stop(self) -> None:
        self._work.cancel()
        self.playing.put(False)

    def toggle(self) -> None:
        self.stop() if self.playing.get() else self.start()

    def jump(self, position: int) -> None:
        self.stop()
        self._seek(max(0, min(position, self.length)))

    def step(self, by: int) -> None:
        self.jump(self.position.get() + by)

    def next_speed(self) -> None:
        self.speed.set(lambda speed: SPEEDS[(SPEEDS.index(speed) + 1) % len(SPEEDS)])

    async def _play(self) -> None:
        while self.playing.get() and (position := self.position.get()) < self.length:
            await self._sleep(self._pause_before(position) / self.speed.get())
            if self.position.get() != position:  # The player has taken over.
                break
            self._seek(min(position + self._stride, self.length))
        self.playing.put(False)
