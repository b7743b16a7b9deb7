"""The reference page of algorithms, made from their declarations."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from . import Choice, Option, Plugin, Switch
from .registry import registry


def reference_page(plugins: Sequence[type[Plugin]]) -> str:
    lines = ["# Algorithms", "", "This page is the output of `workbench list --options`."]
    for kind, members in groupby(plugins, lambda plugin: plugin.kind):
        lines += ["", f"## {kind.capitalize()}{'es' if kind.endswith('ch') else 's'}"]
        for plugin in members:
            lines += ["", *_entry(plugin)]
    return "\n".join(lines) + "\n"


def handles_text(plugin: Plugin) -> str:
    """A sentence on what data the plugin takes."""
    handles = plugin.handles()
    if not handles.attributes:
        return ""
    text = f"Takes {', '.join(handles.attributes)} attributes"
    text += f", and a {' or '.join(handles.classes)} class." if handles.classes else "."
    text += "" if handles.missing_values else " No missing values."
    return text + ("" if handles.weights else " Ignores weights.")


def _entry(plugin: type[Plugin]) -> Iterator[str]:
    yield from [f"### {registry().short_name(plugin)}", "", plugin.summary, ""]
    yield " ".join(filter(None, [f"`{plugin.name}`.", handles_text(plugin()), plugin.paper]))
    if plugin.options():
        yield from ["", "| Flag | Option | Default | Meaning |", "|---|---|---|---|"]
        for option in plugin.options().values():
            flags = ", ".join(f"`{flag}`" for flag in option.flags)
            cells = [
                flags,
                f"{option.label} (`{option.name}`)",
                option.text(option.default),
                _meaning(option),
            ]
            yield "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _meaning(option: Option[Any]) -> str:
    if isinstance(option, Choice):
        words = (
            f"{value} (`{word}`)" if word not in ("", value) else value
            for value, word in option.choices.items()
        )
        return f"{option.help} One of: {', '.join(words)}."
    if isinstance(option, Switch) and option.default:
        return f"{option.help} The flag turns it off."
    return option.help
