"""What a chooser lists for the text in its search box: some words, a name of Weka's, or a whole scheme."""

from typing import NamedTuple

from workbench.errors import WorkbenchError
from workbench.language import tr

from .contracts import Plugin
from .registry import registry
from .scheme import Scheme
from .substitutes import substitute_for, substitutes
from .weka_names import plugins_called

_LEAST_LETTERS = 4


class Findings(NamedTuple):
    """Plugins under headings. `pasted` is the scheme that the text spells out, or `remark` says why it is none."""

    groups: dict[str, list[type[Plugin]]]
    pasted: Scheme | None = None
    remark: str = ""


def find_plugins(kind: str, text: str) -> Findings:
    """`text` has at least one word."""
    words = text.split()
    named, with_option = plugins_called(registry().plugins(kind), words)
    absent = substitute_for(words[0])
    if not (absent or named or with_option) and len(start := text.strip().lower()) >= _LEAST_LETTERS:
        absent = next((each for each in substitutes(kind) if each[0].lower().startswith(start)), None)
    # Somebody's plugin may have taken the name.
    if absent and not any(plugin.title() == absent[0] for plugin in named):
        name, substitute = absent
        instead = [registry().find(each, kind) for each in substitute.instead if substitute.kind == kind]
        return Findings({tr("Use instead"): instead} if instead else {}, remark=str(substitute.error(name)))
    # "J48 -M" alone asks where that option is.
    has_flags = len(words) > 1 and words[1].startswith("-") and (len(words) > 2 or "." in words[0])
    if has_flags or (words[0].startswith("weka.") and not (named or with_option)):
        try:
            scheme = Scheme.parse(text, kind)
        except WorkbenchError as refusal:
            return Findings({}, remark=str(refusal))
        return Findings({tr("With these settings"): [scheme.plugin]}, scheme)
    groups = {tr("Matches"): named, tr("With such an option"): with_option}
    return Findings({title: each for title, each in groups.items() if each} or {tr("Nothing matches"): []})
