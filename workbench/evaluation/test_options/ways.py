"""How a test option is asked for. One declaration gives its radio button, its fields and its flags."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, Literal

from workbench.errors import WorkbenchError
from workbench.language import tr, trc
from workbench.plugins.options import Integer, Option

from ..folds import MAX_FOLDS

Task = Literal["classify", "diagnose", "compare", "select", "cluster"]


@dataclass(frozen=True)
class Setting:
    """A value of a test. Ways that give the same `name` share its field, and projects save it by that name.

    `suffix` follows a number in the window. `parse` takes the place of the option's own on the command line.
    """

    name: str
    option: Option[Any]
    suffix: str = ""
    metavar: str = "N"
    parse: Callable[[str], Any] | None = None

    def allows(self, value: Any) -> bool:
        try:
            return bool(self.option.checked(value) == value)
        except WorkbenchError:
            return False


@dataclass(frozen=True, eq=False)
class Way:
    """A radio button, which projects save by `name`, and the flag that chooses the same.

    `flag` stands alone unless it is that of a setting. `other_flags` are settings' flags that choose it too.
    Ways are listed by `place`, in the tabs and commands of `tasks`.
    """

    name: str
    label: str
    hint: str
    flag: str
    settings: tuple[Setting, ...] = ()
    tasks: tuple[Task, ...] = ("classify", "diagnose", "compare", "select")
    place: int = 15
    other_flags: tuple[str, ...] = ()

    @property
    def setting_flags(self) -> list[str]:
        return [setting.option.flag for setting in self.settings]

    def filled(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """A value for each of its settings, with the default where there is none."""
        return {each.name: values.get(each.name, each.option.default) for each in self.settings}

    def applying(self, values: Mapping[str, Any]) -> list[Setting]:
        """The settings that have an effect with these values."""
        given = SimpleNamespace(**self.filled(values))
        return [each for each in self.settings if not each.option.only_if or each.option.only_if(given)]


def seed_setting(only_if: Callable[[Any], bool] | None = None) -> Setting:
    hint = tr(
        "Decides how the instances are shuffled. The same seed gives the same result, here and in Weka."
    )
    return Setting("seed", Integer("--seed", 1, tr("Seed"), hint, low=0, only_if=only_if), parse=int)


SEED = seed_setting()
FOLDS = Setting(
    "folds",
    Integer("--folds", 10, tr("Folds"), "", low=2, high=MAX_FOLDS),
    " " + trc("after their number", "folds"),
    parse=int,
)
