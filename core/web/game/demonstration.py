"""The board in the help that plays itself. It is only a picture: it takes no input but Pause."""

from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import Any

from core.board.scene import Look, Scene
from core.board.viewport import Viewport
from core.i18n import gettext
from core.observable import Derived, Observable, Writable
from core.play.demonstration import Beat, Demonstration, Frame, Loop
from core.web.board.painter import Paint, Painter
from core.web.board.tween import Tween
from core.web.dom import theme
from core.web.dom.components import Component, el
from core.web.dom.icons import Icon
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button, emoji, icon
from core.web.runtime.browser import Js, by_touch, prefers_stillness, window
from core.web.runtime.device import device_of
from core.web.runtime.scope import Scope

LoadPaint = Callable[[Scope], Awaitable[Paint]]
"""`load_paint` in games/<name>/ui/demonstration.py. The scope lasts while the help is open."""


def demonstration_view(game: str, scope: Scope) -> Component:
    demonstration: Demonstration = import_module(f"games.{game}.demonstration").DEMONSTRATION
    load_paint: LoadPaint = import_module(f"games.{game}.ui.demonstration").load_paint
    loop, progress = Loop(demonstration, device_of(scope)), Tween(scope)
    playback = loop.playback
    frame = Derived(Beat.frame, loop.beat, progress)
    scene, loaded = frame.map(demonstration.scene), Writable(False)

    def animate(beat: Beat | None) -> None:
        progress.run(beat.seconds, eased=False) if beat else progress.finish()

    async def start() -> None:
        _keep_drawn(scope, canvas.element, room.element, scene, await load_paint(scope))
        loaded.put(True)
        if not prefers_stillness():
            playback.start()

    def symbol(playing: bool) -> Icon:
        return "pause" if playing else "play"

    scope.subscribe(Derived(lambda on, beat: on and beat, playback.playing, loop.beat), animate)
    canvas = el("canvas")
    room = el(
        "div.room",
        el("div.scene", canvas, _finger(frame, scene.get())),
        el("div.trophy", emoji("🏆")),
    )
    pause = Action(
        gettext("Play or pause"), [], playback.toggle, playback.playing.map(symbol), loaded
    )
    played = Derived(lambda _, part: f"{loop.part_played(part):.3f}", loop.beat, progress)
    return el(
        "div.demonstration",
        el("div.ground", room, role="img", aria_label=demonstration.text),
        button(pause, "round", classes={"primary": playback.playing.map(lambda on: not on)}),
        el("div.played", style={"--part": played}),
        classes={"loaded": loaded},
        data_phase=frame.map(lambda now: now.phase),
        mounted=lambda _: scope.spawn(start()),
    )


def _finger(frame: Observable[Frame[Any]], scene: Scene) -> Component:
    def along(axis: int, cells: int) -> Observable[str]:
        return frame.map(lambda now: f"{(now.finger[axis] + 0.5) / cells:%}")

    return el(
        "div.finger",
        el("i.fingertip") if by_touch() else [el("i.fingertip.plain"), el("i.mouse")],
        emoji("👆"),
        el("i.cross", icon("x")),
        classes={"touching": frame.map(lambda now: now.touches)},
        style={"left": along(0, len(scene.rows[0])), "top": along(1, len(scene.rows))},
    )


def _keep_drawn(scope: Scope, canvas: Js, room: Js, scene: Observable[Scene], paint: Paint) -> None:
    def paint_look(pen: Js, look: Look, width: int, height: int) -> None:
        if look is not None:
            paint(pen, look, width, height)

    def fit() -> None:
        rows, density = scene.get().rows, window.devicePixelRatio
        width, height = int(room.clientWidth * density), int(room.clientHeight * density)
        whole = Viewport(len(rows[0]), len(rows), max(1, width), max(1, height))
        view.put(whole := whole._replace(cell_width=whole.fitting_cell_width))
        canvas.style.width = f"{whole.width / density}px"

    def draw(_: object = None) -> None:
        painter.draw(scene.get(), view.get())

    def repaint(_: object) -> None:
        painter.forget()
        draw()

    painter, view = Painter(canvas, paint_look), Writable(Viewport(1, 1, 1, 1))
    fit()
    scope.on_resize(room, fit)
    scope.watch(Derived(lambda *both: both, scene, view), draw)
    scope.subscribe(theme.is_dark, repaint)
