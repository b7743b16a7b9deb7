"""List the algorithms with their options."""

import argparse
from itertools import chain
from typing import Any

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins import Plugin
from workbench.plugins.reference import reference_page
from workbench.plugins.registry import registry
from workbench.plugins.weka_names import plugins_called
from workbench.wording import listed, quoted

from .output import Output

SUMMARY = tr("List the algorithms with their options.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "kind", nargs="?", metavar="KIND", help=tr("only this kind, such as classifier or filter")
    )
    parser.add_argument("--options", action="store_true", help=tr("show every option too, as Markdown"))
    parser.add_argument(
        "--find",
        default="",
        metavar="WORDS",
        help=tr("only those with such a name, purpose or option, such as minNumObj"),
    )


def run(arguments: argparse.Namespace) -> Output:
    found = registry()
    kind = arguments.kind and arguments.kind.lower().replace("ches", "ch").removesuffix("s")
    plugins = found.plugins(kind)
    if not plugins:
        kinds = sorted({plugin.kind for plugin in found.plugins()})
        raise WorkbenchError(
            tr("There is no kind called {kind}.", kind=quoted(arguments.kind)),
            tr("There are {kinds}.", kinds=listed(kinds, 12)),
        )
    if words := arguments.find.split():
        plugins = [*chain(*plugins_called(plugins, words))]
        if not plugins:
            raise WorkbenchError(tr("Nothing matches {words}.", words=quoted(arguments.find)))

    def text() -> str:
        if arguments.options:
            return reference_page(plugins)
        width = max(len(found.short_name(plugin)) for plugin in plugins)
        lines = [f"{p.kind:15}{found.short_name(p):{width + 2}}{p.summary}" for p in plugins]
        return "\n".join([*lines, *(tr("Warning: {fault}", fault=fault) for fault in found.faults)])

    return Output({"plugins": [_described(plugin) for plugin in plugins], "warnings": found.faults}, text)


def _described(plugin: type[Plugin]) -> dict[str, Any]:
    options = [
        {
            "name": name,
            "weka": plugin.weka_name(name) or None,
            "flags": list(option.flags),
            "default": option.text(option.default),
            "help": option.help,
        }
        for name, option in plugin.options().items()
    ]
    return {
        "name": registry().short_name(plugin),
        "kind": plugin.kind,
        "full_name": plugin.name,
        "group": plugin.group,
        "summary": plugin.summary,
        "options": options,
    }
