"""The seeds in a scheme, which its text leaves out where they are rarely changed."""

from collections.abc import Iterator

from workbench.plugins import Scheme


def seeds_of(*values: object) -> str:
    """Of the schemes among them, such as 'Bagging 1, REPTree 1'. Empty where nothing is left to chance."""
    return ", ".join(dict.fromkeys(_seeds(values)))


def _seeds(value: object) -> Iterator[str]:
    if isinstance(value, tuple | list):
        yield from (seed for item in value for seed in _seeds(item))
    elif isinstance(value, Scheme):
        plugin = value.build()
        for name, option in plugin.options().items():
            if option.only_if is None or option.only_if(plugin):
                chosen = value.value(name)
                yield from [f"{value.title} {chosen}"] if name.endswith("seed") else _seeds(chosen)
