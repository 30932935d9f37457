"""Modules that start-up imports and does not use. Each is fetched and run only if it is needed.

Most come with asyncio and with Pyodide's package loader, and together they are half of all that
Pyodide would load. sitecustomize.py imports this before them.
"""

import _thread
import sys
from importlib import machinery

TYPE_CHECKING = False  # Typing is not imported yet.
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any


class _Path:
    def __init__(self, text: str) -> None:
        self._text = text

    def __str__(self) -> str:
        return self._text


class _Policy:
    """Pyodide's event loop policy overrides all of its base, but must pass for a policy."""

    def __mro_entries__(self, _: object) -> tuple[type]:
        return (sys.modules["asyncio.events"]._AbstractEventLoopPolicy,)


_ASYNCIO = ["base_events", "graph", "protocols", "streams", "subprocess", "taskgroups", "threads"]
_ASYNCIO += ["transports", "unix_events"]
_NO_NAMES = {"__all__": (), "__path__": ()}
_CODE_FLAGS = {1: "OPTIMIZED", 2: "NEWLOCALS", 4: "VARARGS", 8: "VARKEYWORDS", 16: "NESTED"}
_CODE_FLAGS |= {32: "GENERATOR", 64: "NOFREE", 128: "COROUTINE", 256: "ITERABLE_COROUTINE"}
_CODE_FLAGS |= {512: "ASYNC_GENERATOR", 1 << 26: "HAS_DOCSTRING", 1 << 27: "METHOD"}
_WHEN_TO_RETURN = ("FIRST_COMPLETED", "FIRST_EXCEPTION", "ALL_COMPLETED")

STAND_INS: "dict[str, dict[str, Any]]" = {
    **{f"asyncio.{name}": _NO_NAMES for name in _ASYNCIO},
    "asyncio.unix_events": _NO_NAMES | {"_DefaultEventLoopPolicy": _Policy()},
    "concurrent.futures": {name: name for name in _WHEN_TO_RETURN},
    "dis": {"COMPILER_FLAG_NAMES": _CODE_FLAGS},
    "logging": {"DEBUG": 10},
    "signal": {},
    "socket": {"AF_UNSPEC": 0, "AI_PASSIVE": 1},
    "subprocess": {"PIPE": -1},
    "threading": {"Lock": _thread.allocate_lock, "local": _thread._local},
    "_colorize": {},
    "_pyodide.docstring": {"get_cmeth_docstring": lambda function: ""},
    "pyodide._package_loader": {
        "SITE_PACKAGES": _Path("/lib/python{}.{}/site-packages".format(*sys.version_info)),
        "DSO_DIR": _Path("/usr/lib"),
        "init_loaded_packages": lambda: None,
    },
    "pyscript": {},
}
"""For each module, the little that start-up reads from it. Asking for anything else runs it."""

waiting: set[str] = set()
"""Imported, and not yet run."""


class Deferrer:
    def find_spec(
        self, name: str, path: object = None, target: object = None
    ) -> machinery.ModuleSpec | None:
        if name not in STAND_INS or name in waiting:
            return None
        return machinery.ModuleSpec(name, self)  # type: ignore[arg-type]

    def create_module(self, spec: machinery.ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        def attribute(name: str) -> object:
            stand_ins = STAND_INS.get(module.__name__, {})
            return stand_ins[name] if name in stand_ins else getattr(run(module), name)

        waiting.add(module.__name__)
        vars(module)["__getattr__"] = attribute


def run(module: "ModuleType") -> "ModuleType":
    name = module.__name__
    spec: Any = next(filter(None, (finder.find_spec(name, ()) for finder in sys.meta_path)))
    del module.__getattr__
    waiting.remove(name)
    STAND_INS.pop(name, None)
    module.__spec__, module.__loader__, module.__package__ = spec, spec.loader, spec.parent
    module.__file__ = spec.origin
    if spec.submodule_search_locations is not None:
        module.__path__ = spec.submodule_search_locations
    spec.loader.exec_module(module)
    return module


def finish() -> None:
    """Once Pyodide has started: no more stand-ins, and asyncio finds the names that it lacks."""
    for name in waiting:
        del STAND_INS[name]
    asyncio = sys.modules["asyncio"]
    deprecated = asyncio.__getattr__

    def attribute(name: str) -> object:
        for part in () if name.startswith("__") else _ASYNCIO:
            if name in (module := getattr(asyncio, part)).__all__:
                return getattr(module, name)
        return deprecated(name)

    vars(asyncio)["__getattr__"] = attribute
