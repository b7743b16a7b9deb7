"""Showing and finding algorithms and their options by the names that a handout for Weka gives them."""

from collections.abc import Sequence

from workbench.language import folded, tr, translated, untranslated

from .contracts import Plugin


def weka_text(plugin: type[Plugin], option: str) -> str:
    """Weka's name for the option as users read it, or nothing."""
    name = plugin.weka_name(option).replace("/", ", ")
    return tr("opposite of {name}", name=name[1:]) if name.startswith("!") else name


def weka_aside(plugin: type[Plugin], option: str) -> str:
    """`weka_text`, unless the option's label says the same."""
    text = weka_text(plugin, option)
    return "" if _plain(text) == _plain(plugin.options()[option].label) else text


def with_both_names(plugin: type[Plugin], option: str) -> str:
    label, aside = plugin.options()[option].label, weka_aside(plugin, option)
    return f"{label} · {aside}" if aside else label


def options_called(plugin: type[Plugin], words: Sequence[str]) -> list[str]:
    """The options whose label or Weka's name holds all the words, or whose flag they are. Exact names lead."""
    wanted, found = [_plain(word) for word in words], {}
    for name, option in plugin.options().items():
        labels = (option.label, untranslated(option.label))
        names = [_plain(each) for each in (*labels, *plugin.weka_name(name).lstrip("!").split("/"))]
        if "".join(words) in option.flags or all(any(word in each for each in names) for word in wanted):
            found[name] = "".join(wanted) not in names
    return sorted(found, key=found.__getitem__) if words else []


def plugins_called(
    plugins: Sequence[type[Plugin]], words: Sequence[str]
) -> tuple[list[type[Plugin]], list[type[Plugin]]]:
    """Those whose name or purpose has the words, the likeliest first; and the others that have such an option."""
    by_name = [plugin for plugin in plugins if not _words_left(plugin, words)]
    first = words[0].casefold()
    by_name.sort(
        key=lambda p: (first not in p.title().casefold(), first not in p.name.casefold(), len(p.title()))
    )
    return by_name, [plugin for plugin in plugins if options_sought(plugin, words)]


def _words_left(plugin: type[Plugin], words: Sequence[str]) -> list[str]:
    texts = [translated(plugin.group), plugin.summary, plugin.group, untranslated(plugin.summary)]
    about = folded(" ".join([*plugin.all_names(), *texts]))
    return [word for word in words if folded(word) not in about]


def options_sought(plugin: type[Plugin], words: Sequence[str]) -> list[str]:
    """The options meant by the words that are not about the plugin itself, as in "J48 minNumObj"."""
    return options_called(plugin, _words_left(plugin, words))


def weka_folders(plugin: type[Plugin]) -> list[str]:
    """Where Weka's chooser has it, such as filters, unsupervised, attribute."""
    return plugin.name.split(".")[1:-1] if plugin.name.startswith("weka.") else []


def _plain(text: str) -> str:
    return folded(text).replace(" ", "")
