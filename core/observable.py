"""Values that announce their changes, and values computed from them.

>>> count = Writable(1)
>>> parity = count.map(lambda n: "odd" if n % 2 else "even")
>>> stop = parity.subscribe(print)
>>> count.set(lambda n: n + 2)
>>> count.set(lambda n: n + 1)
even
"""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")
Seen = TypeVar("Seen", covariant=True)
Release = Callable[[], None]
"""Call it to end a subscription, or to let go of anything else."""


class Observable(Generic[Seen]):
    """A read-only value.

    Subscribers hang on the writable roots and pull the value when one of those changes. So they
    never see a half-updated value, and a derived value that nobody follows is plain garbage.
    """

    roots: frozenset["Writable[Any]"]

    def get(self) -> Seen:
        raise NotImplementedError

    def map(self, compute: Callable[[Seen], Value]) -> "Observable[Value]":
        return Derived(compute, self)

    def subscribe(self, listener: Callable[[Seen], object]) -> Release:
        """Call `listener` with each new value that differs from the last."""
        last = self.get()

        def pass_on_real_change() -> None:
            nonlocal last
            value = self.get()
            if value is not last and value != last:
                last = value
                listener(value)

        return self.when_stale(pass_on_real_change)

    def when_stale(self, listener: Callable[[], object]) -> Release:
        """Call `listener` whenever the value may have changed, without computing it."""
        token = object()
        for root in self.roots:
            root.listeners[token] = listener

        def release() -> None:
            for root in self.roots:
                root.listeners.pop(token, None)

        return release


class Writable(Observable[Value]):
    changes = 0
    """Of any writable. While it stands, no derived value needs to ask its sources."""

    def __init__(self, value: Value) -> None:
        self._value = value
        self.roots = frozenset([self])
        self.listeners: dict[object, Callable[[], object]] = {}

    def get(self) -> Value:
        return self._value

    def set(self, transform: Callable[[Value], Value]) -> None:
        self.put(transform(self._value))

    def put(self, value: Value) -> None:
        if value is self._value or value == self._value:
            return
        self._value = value
        Writable.changes += 1
        for token, listener in list(self.listeners.items()):
            if token in self.listeners:  # An earlier listener may have released this one.
                listener()


class Derived(Observable[Value]):
    """`compute` of its sources' values, computed again only when one of them differs."""

    def __init__(self, compute: Callable[..., Value], *sources: Observable[Any]) -> None:
        self._compute = compute
        self._sources = sources
        self._inputs: list[object] | None = None
        self._checked = -1
        self.roots = frozenset(root for source in sources for root in source.roots)

    def get(self) -> Value:
        if self._checked != (changes := Writable.changes):
            inputs = [source.get() for source in self._sources]
            if inputs != self._inputs:
                self._value = self._compute(*inputs)
            self._inputs, self._checked = inputs, changes
        return self._value


def constant(value: Value) -> Observable[Value]:
    return Derived(lambda: value)
