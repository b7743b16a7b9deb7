"""The reference page of algorithms, made from their declarations."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from workbench.language import tr, translated
from workbench.wording import either

from . import Choice, Option, Plugin, Switch
from .kind_names import kind_name
from .registry import registry
from .weka_names import weka_text


def reference_page(plugins: Sequence[type[Plugin]]) -> str:
    lines = ["# " + tr("Algorithms"), "", tr("This page is the output of `workbench list --options`.")]
    for kind, members in groupby(plugins, lambda plugin: plugin.kind):
        lines += ["", f"## {kind_name(kind).heading}"]
        for plugin in members:
            lines += ["", *_entry(plugin)]
    return "\n".join(lines) + "\n"


def handles_text(plugin: Plugin) -> str:
    """A sentence on what data the plugin takes."""
    handles = plugin.handles()
    if not handles.attributes:
        return ""
    kinds, classes = ", ".join(map(translated, handles.attributes)), [*map(translated, handles.classes)]
    sentences = [
        tr("Takes {kinds} attributes, and a {classes} class.", kinds=kinds, classes=either(classes))
        if classes
        else tr("Takes {kinds} attributes.", kinds=kinds)
    ]
    sentences += [] if handles.missing_values else [tr("No missing values.")]
    sentences += [] if handles.weights else [tr("Ignores weights.")]
    return " ".join(sentences)


def _entry(plugin: type[Plugin]) -> Iterator[str]:
    yield from [f"### {registry().short_name(plugin)}", "", plugin.summary, ""]
    yield " ".join(filter(None, [f"`{plugin.name}`.", handles_text(plugin()), plugin.paper]))
    if plugin.options():
        headers = [tr("Flag"), tr("Option"), tr("In Weka"), tr("Default"), tr("Meaning")]
        yield from ["", _row(headers), "|---" * len(headers) + "|"]
        for option in plugin.options().values():
            flags = ", ".join(f"`{flag}`" for flag in option.flags)
            cells = [
                flags,
                f"{option.label} (`{option.name}`)",
                weka_text(plugin, option.name),
                option.text(option.default),
                _meaning(option),
            ]
            yield _row(cells)


def _row(cells: list[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _meaning(option: Option[Any]) -> str:
    if isinstance(option, Choice):
        words = (
            translated(value) if word in ("", translated(value)) else f"{translated(value)} (`{word}`)"
            for value, word in option.choices.items()
        )
        return option.help + " " + tr("One of: {choices}.", choices=", ".join(words))
    if isinstance(option, Switch) and option.default:
        return option.help + " " + tr("The flag turns it off.")
    return option.help
