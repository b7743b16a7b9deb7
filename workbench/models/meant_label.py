"""Which of two labels people mean by the outcome: the event, rather than its absence."""

import re
from collections.abc import Sequence

# English on purpose: words as they stand in data, in several languages.
_NOTHING_HAPPENED = """
    0 no not non none never false negative neg absent healthy well normal benign control good ok fine
    ham legit legitimate genuine stay stays stayed retained existing current paid alive
    falso negativo sano benigno bueno nein falsch gesund faux sain não nee 否 无 假 阴性 健康 正常 良性
"""
# English on purpose, as above.
_SOMETHING_HAPPENED = """
    yes true positive pos present sick ill disease diseased abnormal malignant bad faulty defective
    spam fraud fraudulent churn churned attrited cancelled canceled default defaulted died dead
    sí si verdadero positivo enfermo maligno malo ja wahr krank oui vrai malade sim 是 有 真 阳性 异常 恶性
"""
_LETTERS = {frozenset("yn"): "y", frozenset("tf"): "t", frozenset("sn"): "s"}


def meant_label(labels: Sequence[str]) -> str | None:
    """Of two labels. None where their words do not tell."""
    folded = [label.strip().casefold() for label in labels]
    if letter := _LETTERS.get(frozenset(folded)):
        return labels[folded.index(letter)]
    first, second = (_words(label) for label in folded)
    leanings = [_leaning(first - second), _leaning(second - first)]
    return None if leanings[0] == leanings[1] else labels[leanings.index(max(leanings))]


def _words(label: str) -> set[str]:
    """A digit tells something only as the whole label, and not in 'group 1'."""
    return {label, *re.findall(r"[^\W\d_]+", label)}


def _leaning(words: set[str]) -> int:
    """A denial outweighs what it denies, as in 'not sick'."""
    if words.intersection(_NOTHING_HAPPENED.split()):
        return -1
    return 1 if words.intersection(_SOMETHING_HAPPENED.split()) else 0
