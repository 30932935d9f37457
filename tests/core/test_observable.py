from core.observable import Derived, Writable


def test_subscribers_hear_only_real_changes():
    value, heard = Writable((1, 2)), []
    value.subscribe(heard.append)
    value.put((1, 2))
    value.set(lambda pair: pair[::-1])
    assert heard == [(2, 1)]


def test_a_diamond_is_never_seen_half_updated():
    number, heard = Writable(1), []
    total = Derived(lambda a, b: a + b, number.map(lambda n: n * 10), number.map(lambda n: n * 100))
    total.subscribe(heard.append)
    number.put(2)
    assert heard == [220]


def test_a_derived_value_is_computed_only_when_its_sources_differ():
    number, computed = Writable(1), []
    label = number.map(lambda n: n % 2).map(lambda odd: computed.append(odd) or odd)
    label.subscribe(lambda _: None)
    for n in (3, 5, 6):
        number.put(n)
    assert computed == [1, 0]


def test_shared_sources_are_not_asked_once_for_every_path_to_them():
    number = value = Writable(1)
    for _ in range(64):
        value = Derived(lambda one, other: one + other, value, value)
    number.put(2)
    assert value.get() == 2**65


def test_releasing_leaves_nothing_on_the_sources():
    number = Writable(1)
    number.map(str).map(len).subscribe(print)()
    assert not number.listeners


def test_a_subscriber_released_during_a_change_is_not_called():
    number, heard = Writable(1), []
    number.subscribe(lambda _: release())
    release = number.subscribe(heard.append)
    number.put(2)
    assert heard == []


def test_a_subscriber_may_change_the_value_it_hears_of():
    number, heard = Writable(0), []
    number.subscribe(lambda n: number.put(min(n, 3)))
    number.subscribe(heard.append)
    number.put(9)
    assert heard == [3]
