"""DOM that follows observables.

    el("button.primary", "Moves: ", moves, disabled=is_over, on_click=undo, aria_label="Undo")

A child is text, a component, None, a list of children, or an observable of any of those. Text
is always text, never markup. A keyword is an attribute (`aria_label` is `aria-label`; False and
None remove it), or a listener if it begins with `on_`. `classes` and `style` take dicts. Any value
may be an observable.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeAlias

from core.observable import Observable
from core.web.runtime.browser import Js, document
from core.web.runtime.scope import Scope

Child: TypeAlias = "str | int | Component | Observable[Child] | Sequence[Child] | None"

SVG = "http://www.w3.org/2000/svg"
SVG_TAGS = {"svg", "use", "path", "rect", "g", "circle"}
LIVE_PROPERTIES = {"value", "checked"}  # Their attributes only give the initial state.


class Component:
    """A description until `mount`; from then until `destroy`, an element and all that it owns."""

    element: Js = None
    scope: Scope

    def __init__(
        self,
        selector: str,
        *children: Child,
        classes: Mapping[str, Any] | None = None,
        style: Mapping[str, Any] | None = None,
        css: str = "",
        mounted: Callable[["Component"], object] | None = None,
        **attributes: Any,
    ) -> None:
        self._tag, *self._class_names = selector.split(".")
        self._children = children
        self._classes = classes or {}
        self._style = style or {}
        self._css = css
        self._mounted = mounted
        self._attributes = attributes

    def mount(self, parent: Js, owner: Scope, before: Js = None) -> None:
        self.scope = Scope(owner)
        if self._tag in SVG_TAGS:
            element = document.createElementNS(SVG, self._tag)
        else:
            element = document.createElement(self._tag)
        self.element = element
        parent.insertBefore(element, before)
        self.scope.own(lambda: element.remove())
        if self._class_names:
            element.setAttribute("class", " ".join(self._class_names))
        if self._css:
            self.scope.style(self._css)
        for name, value in self._classes.items():
            self._bind(value, partial(self._set_class, name))
        for name, value in self._style.items():
            self._bind(value, partial(self._set_style, name))
        # Children come first: a select can only take the value of an option that it has.
        _mount_child(self._children, element, self.scope, None)
        for name, value in self._attributes.items():
            if name.startswith("on_"):
                self.scope.listen(element, name.removeprefix("on_"), value)
            else:
                self._bind(value, partial(self._set_attribute, name.strip("_").replace("_", "-")))
        if self._mounted:
            self._mounted(self)

    def destroy(self) -> None:
        self.scope.close()

    def _bind(self, value: object, apply: Callable[[Any], None]) -> None:
        if isinstance(value, Observable):
            self.scope.watch(value, apply)
        else:
            apply(value)

    def _set_class(self, name: str, present: object) -> None:
        self.element.classList.toggle(name, bool(present))

    def _set_style(self, name: str, value: object) -> None:
        self.element.style.setProperty(name, "" if value is None else str(value))

    def _set_attribute(self, name: str, value: object) -> None:
        if name in LIVE_PROPERTIES:
            setattr(self.element, name, value)
        elif isinstance(value, bool) and name.startswith("aria-"):
            self.element.setAttribute(name, str(value).lower())
        elif value is None or value is False:
            self.element.removeAttribute(name)
        else:
            self.element.setAttribute(name, "" if value is True else str(value))


el = Component


def when(condition: Observable[object], build: Callable[[], Child]) -> Observable[Child]:
    """A child that exists only while the condition holds."""
    return condition.map(bool).map(lambda holds: build() if holds else None)


def _mount_child(child: Child, parent: Js, scope: Scope, before: Js) -> None:
    if isinstance(child, Component):
        child.mount(parent, scope, before)
    elif isinstance(child, Observable):
        _mount_changing(child, parent, scope, before)
    elif isinstance(child, str | int):
        text = parent.insertBefore(document.createTextNode(str(child)), before)
        if before is not None:  # Otherwise it leaves with its parent.
            scope.own(lambda: text.remove())
    elif child is not None:
        for each in child:
            _mount_child(each, parent, scope, before)


def _mount_changing(source: Observable[Child], parent: Js, owner: Scope, before: Js) -> None:
    """One text node marks the place, and is itself the content whenever that is plain text."""
    anchor = parent.insertBefore(document.createTextNode(""), before)
    owner.own(lambda: anchor.remove())
    content: Scope | None = None

    def show(child: Child) -> None:
        nonlocal content
        if content:
            content.close()
        content = None if isinstance(child, str | int | None) else Scope(owner)
        anchor.data = "" if content or child is None else str(child)
        if content:
            _mount_child(child, parent, content, anchor)

    owner.watch(source, show)
