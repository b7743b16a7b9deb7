"""What the application remembers between starts."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from workbench.locations import user_folder

from .theme import Appearance
from .zoom import STEPS

_MOST_RECENT = 8


class Settings:
    def __init__(self) -> None:
        self._store = QSettings(str(user_folder() / "settings.ini"), QSettings.Format.IniFormat)

    @property
    def recent_files(self) -> list[Path]:
        stored = self._store.value("recent_files") or []
        # An INI file gives back a list of one as the item alone.
        return [Path(text) for text in (stored if isinstance(stored, list) else [str(stored)])]

    def remember_file(self, path: Path) -> None:
        paths = dict.fromkeys([path.resolve(), *self.recent_files])
        self._store.setValue("recent_files", [str(each) for each in paths][:_MOST_RECENT])

    @property
    def folder(self) -> Path:
        """Where a file dialog starts."""
        return next((path.parent for path in self.recent_files), Path.home())

    @property
    def appearance(self) -> Appearance:
        stored = self._store.value("appearance")
        return "light" if stored == "light" else "dark" if stored == "dark" else "system"

    @appearance.setter
    def appearance(self, appearance: Appearance) -> None:
        self._store.setValue("appearance", appearance)

    @property
    def zoom(self) -> int:
        """In percent."""
        return next((step for step in STEPS if str(step) == str(self._store.value("zoom"))), 100)

    @zoom.setter
    def zoom(self, percent: int) -> None:
        self._store.setValue("zoom", percent)

    @property
    def as_weka(self) -> bool:
        return self._store.value("as_weka") == "on"

    @as_weka.setter
    def as_weka(self, is_on: bool) -> None:
        self._store.setValue("as_weka", "on" if is_on else "off")

    @property
    def figure_sizes(self) -> tuple[float, ...]:
        """The width, height and text size of the last figure, or none."""
        try:
            width, height, points = map(float, str(self._store.value("figure_sizes", "")).split())
        except ValueError:
            return ()
        return width, height, points

    @figure_sizes.setter
    def figure_sizes(self, sizes: tuple[float, ...]) -> None:
        self._store.setValue("figure_sizes", " ".join(map(str, sizes)))

    @property
    def lessons_done(self) -> set[str]:
        return set(str(self._store.value("lessons_done", "")).split())

    @lessons_done.setter
    def lessons_done(self, names: set[str]) -> None:
        self._store.setValue("lessons_done", " ".join(sorted(names)))

    @property
    def lesson_points(self) -> int:
        """The size of the lessons' text, or 0 if the user has not chosen one."""
        stored = str(self._store.value("lesson_points", ""))
        return int(stored) if stored.isdecimal() else 0

    @lesson_points.setter
    def lesson_points(self, points: int) -> None:
        self._store.setValue("lesson_points", points)

    @property
    def scheduler(self) -> str:
        """The address of the cluster that the user last ran on."""
        return str(self._store.value("scheduler", ""))

    @scheduler.setter
    def scheduler(self, address: str) -> None:
        self._store.setValue("scheduler", address)

    @property
    def geometry(self) -> QByteArray:
        stored = self._store.value("geometry")
        return stored if isinstance(stored, QByteArray) else QByteArray()

    @geometry.setter
    def geometry(self, geometry: QByteArray) -> None:
        self._store.setValue("geometry", geometry)
