"""Finds plugins: built in, installed under an entry point, or in the user's plugin folder."""

import importlib
import os
import threading
from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache, partial
from pathlib import Path

from workbench.errors import WorkbenchError
from workbench.extensions import extensions, named_classes, not_loaded
from workbench.formats import formats
from workbench.language import tr, translated
from workbench.wording import listed, quoted

from .contracts import Plugin
from .kind_names import kind_name
from .substitutes import substitute_for

_BUILT_IN = Path(__file__).parent.parent / "algorithms"


class Registry:
    """`faults` has a sentence for each source that failed to load.

    Importing all of `modules` takes longer than a small job. So a name is looked for only in those that spell it.
    """

    def __init__(self, modules: Mapping[str, Path]) -> None:
        self.faults: list[str] = []
        self._plugins: dict[str, type[Plugin]] = {}
        self._by_last_word: dict[str, dict[type[Plugin], None]] = {}
        self._built_in: set[str] = set()
        self._waiting = dict(modules)
        self._looked_for: set[str] = set()
        self._lock = threading.RLock()

    def load_all(self) -> None:
        with self._lock:
            self._load_built_in([*self._waiting])

    def loading_all(self) -> Iterator[str]:
        """`load_all`, a module at each step."""
        for module in [*self._waiting]:
            with self._lock:
                self._load_built_in([module])
            yield module

    def _load_named(self, name: str) -> None:
        word = _last_word(name)
        with self._lock:
            if word not in self._looked_for:
                self._looked_for.add(word)
                spelled = f'.{word}"'.encode(errors="replace")
                self._load_built_in([m for m, path in self._waiting.items() if spelled in _source(path)])

    def _load_built_in(self, modules: list[str]) -> None:
        for module in modules:
            if self._waiting.pop(module, None):
                self.load(module, partial(importlib.import_module, module), built_in=True)

    def load(self, source: str, importer: Callable[[], object], built_in: bool = False) -> None:
        """Add the plugin class that `importer` returns, or those in the module that it returns."""
        try:
            for plugin in named_classes(importer(), Plugin):
                self._add(plugin, built_in)
        except (Exception, SystemExit) as fault:
            self.faults.append(not_loaded(source, fault))

    def _add(self, plugin: type[Plugin], built_in: bool) -> None:
        if not (plugin.kind and plugin.name.split() == [plugin.name]):
            raise ValueError("a plugin's name is one dotted word")
        if not built_in:
            self._load_named(plugin.name)
        if self._plugins.setdefault(plugin.name, plugin) is not plugin:
            raise ValueError(f"the name {plugin.name} is taken")
        for name in plugin.all_names():
            self._by_last_word.setdefault(_last_word(name), {})[plugin] = None
        if built_in:
            self._built_in.add(plugin.name)

    def plugins(self, kind: str | None = None) -> list[type[Plugin]]:
        self.load_all()
        found = (plugin for plugin in self._plugins.values() if kind in (None, plugin.kind))
        return sorted(found, key=lambda plugin: (plugin.kind, plugin.group, plugin.title().lower()))

    def find(self, name: str, kind: str | None = None) -> type[Plugin]:
        """The plugin whose dotted path ends in `name`, in any case."""
        matches = self._matches(name, kind)
        if len(matches) == 1:
            return matches[0]
        if matches:
            names = listed([self.short_name(plugin) for plugin in matches])
            raise WorkbenchError(
                tr("{name} could mean any of {names}.", name=quoted(name), names=names),
                tr("Give one of these names."),
            )
        if others := self._matches(name, None):
            actual, needed = (kind_name(each).one for each in (others[0].kind, kind or ""))
            raise WorkbenchError(
                tr(
                    "{title} is {actual}, and {needed} is needed here.",
                    title=others[0].title(),
                    actual=actual,
                    needed=needed,
                )
            )
        if absent := substitute_for(name):
            raise absent[1].error(absent[0])
        titles = {plugin.title().lower(): plugin.title() for plugin in self.plugins(kind)}
        close = get_close_matches(name.rpartition(".")[2].lower()[:100], titles, 1)
        advice = (
            tr("Did you mean {title}?", title=titles[close[0]])
            if close
            else tr("The command `workbench list` shows them all.")
        )
        raise WorkbenchError(
            tr(
                "There is no {kind} called {name}.",
                kind=translated(kind) if kind else tr("algorithm"),
                name=quoted(name),
            ),
            advice,
        )

    def short_name(self, plugin: type[Plugin]) -> str:
        """The shortest tail of its path that finds it."""
        parts = plugin.name.split(".")
        tails = (".".join(parts[-count:]) for count in range(1, len(parts)))
        return next((tail for tail in tails if self._matches(tail, None) == [plugin]), plugin.name)

    def _matches(self, name: str, kind: str | None) -> list[type[Plugin]]:
        if name in self._plugins and kind in (None, self._plugins[name].kind):
            return [self._plugins[name]]
        self._load_named(name)
        tail = f".{name.lower()}"
        matches = [
            p
            for p in [*self._by_last_word.get(_last_word(name), ())]
            if kind in (None, p.kind) and any(f".{own.lower()}".endswith(tail) for own in p.all_names())
        ]
        matches = [p for p in matches if not p.yields_name] or matches
        matches = [plugin for plugin in matches if plugin.name in self._built_in] or matches
        return [p for p in matches if name.lower() in map(str.lower, p.all_names())] or matches


def _last_word(name: str) -> str:
    return name.rpartition(".")[2].lower()


@cache
def registry() -> Registry:
    return discover()


def discover() -> Registry:
    found = Registry(_built_in_modules())
    found.faults += formats().faults
    for source, importer in extensions():
        found.load(source, importer)
    return found


@cache
def _source(path: Path) -> bytes:
    return path.read_bytes().lower()


@cache
def _built_in_modules() -> Mapping[str, Path]:
    return dict(_modules_in(_BUILT_IN, "workbench.algorithms"))


def _modules_in(folder: Path, package: str) -> Iterator[tuple[str, Path]]:
    """Modules that start with an underscore hold kernels, and wait until they are needed."""
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.name == "__init__.py":
            yield package, folder / entry.name
        elif entry.name.startswith(("_", ".")):
            continue
        elif entry.is_dir():
            yield from _modules_in(folder / entry.name, f"{package}.{entry.name}")
        elif entry.name.endswith(".py"):
            yield f"{package}.{entry.name.removesuffix('.py')}", folder / entry.name
