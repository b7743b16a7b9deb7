"""Slips of typing that split a label in two, or turn numbers into words."""

from collections import Counter
from collections.abc import Mapping

from workbench.data import Kind
from workbench.data.choices import are_choices, are_numbered_choices, likeliest_mark
from workbench.data.spellings import same_but_for_spelling
from workbench.formats.inference.numbers import PLAIN, first_code, is_number
from workbench.formats.inference.spelling import is_missing_number
from workbench.language import tr, trn
from workbench.wording import listed, quoted

from .finding import Finding, filter_on
from .profile import SAMPLE_ROWS, Profile

_MOST_STRAY_WORDS = 5


def respelled_labels(columns: list[Profile]) -> list[Finding]:
    examples = {}
    for column in columns:
        labels = column.attribute.labels
        groups = [[labels[code] for code in group] for group in same_but_for_spelling(labels)]
        # Where many single letters come in both cases, the case is meant.
        if groups and sum(len(group[0]) == 1 for group in groups) < 5:
            examples[column.name] = groups[0]
    if not (names := tuple(examples)):
        return []
    text = tr(
        "In {names}, some labels differ only in capitals or spaces, such as {example}. A learner takes "
        "them for different things.",
        names=listed(names, 3),
        example=listed(examples[names[0]], 3),
    )
    fix = filter_on("MergeSpellings", names)
    return [Finding("spelling", tr("One label, several spellings"), text, True, names, tr("Merge them"), fix)]


def ticked_choices(columns: list[Profile]) -> list[Finding]:
    examples = {}
    for column in columns:
        is_text = column.attribute.kind is Kind.STRING
        texts = [*dict.fromkeys(column.sample)] if is_text else column.attribute.labels[:SAMPLE_ROWS]
        if are_choices(texts) or are_numbered_choices(texts):
            mark = likeliest_mark(texts)
            examples[column.name] = next(text for text in texts if mark in text)
    if not (names := tuple(examples)):
        return []
    text = tr(
        "In {names}, a cell lists several choices, such as {example}. A learner takes each combination "
        "for a thing of its own. The fix gives each choice a column with yes or no.",
        names=listed(names, 3),
        example=quoted(examples[names[0]], 40),
    )
    title, button = tr("Several choices in a cell"), tr("A column for each")
    return [Finding("choices", title, text, True, names, button, filter_on("SplitChoices", names))]


def stray_words(columns: list[Profile]) -> list[Finding]:
    strays = {column.name: words for column in columns if (words := _strays(column))}
    if not (names := tuple(strays)):
        return []
    some = listed(strays[names[0]], 3)
    examples = some if len(names) == 1 else tr("{value} in {name}", value=some, name=quoted(names[0]))
    text = trn(
        "{names} holds numbers, apart from a few values such as {examples}, so every number counts "
        "as a word. The fix makes those few missing.",
        "{names} hold numbers, apart from a few values such as {examples}, so every number counts as "
        "a word. The fix makes those few missing.",
        len(names),
        names=listed(names, 3),
        examples=examples,
    )
    fix = filter_on("ChangeType", names, "-T", "numeric", "-M")
    return [Finding("stray", tr("A word among numbers"), text, True, names, tr("Make numeric"), fix)]


def _strays(column: Profile) -> list[str]:
    if column.attribute.is_nominal:
        counts = zip(column.attribute.labels, column.label_counts.tolist(), strict=True)
        return _few_words({label: count for label, count in counts if count})
    if column.attribute.kind is Kind.STRING and 2 * sum(map(is_number, column.sample[:50])) > len(
        column.sample[:50]
    ):
        return _few_words(Counter(column.known))
    return []


def _few_words(counts: Mapping[str, int]) -> list[str]:
    """The texts that are not numbers, if they are rare among many numbers that are not codes."""
    numbers, words, is_plain = [], [], PLAIN["."].fullmatch
    for text in counts:
        if is_plain(text) or is_number(text.strip()):
            numbers.append(text)
        else:
            words.append(text)
            if len(words) > _MOST_STRAY_WORDS:
                return []
    rows = sum(counts[word] for word in words if not is_missing_number(word.strip()))
    rare = rows <= max(1, sum(counts.values()) // 10)
    # Among a few numbers, a word that comes often is a label of their scale, as in 1, 2, 3, 4+.
    varied = len(numbers) > 10 or (len(numbers) >= 3 and rows <= max(1, sum(counts.values()) // 100))
    return words if words and rare and varied and not first_code(numbers) else []
