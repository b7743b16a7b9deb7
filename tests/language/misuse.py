"""Marked text that could not be translated well, or at all."""

import ast
import string

from tests.language.prose import is_looked_up
from tests.language.source import MARKERS, is_marker, is_text, name_of

_RECASING = {"lower", "upper", "capitalize", "title", "format"}


def misuses(source):
    """Pairs of a node and what is wrong with it."""
    shown = set()
    for node in source.nodes:
        if not isinstance(node, ast.Call):
            continue
        if name_of(node) == "tr" and isinstance(node.func, ast.Attribute):
            yield node, "use tr() of workbench.language"
        elif is_marker(node):
            literals = node.args[: MARKERS[name_of(node)]]
            if not all(map(is_text, literals)):
                yield node, "not a literal"
            elif name_of(node) != "translatable":
                texts = [each.value for each in literals][name_of(node) == "trc" :]
                shown.update(texts)
                if fault := _placeholder_fault(node, texts) or _use_fault(source, node, texts[-1]):
                    yield node, fault
    for node in source.nodes:
        if is_text(node) and node.value in shown and not node.value.islower() and is_looked_up(source, node):
            yield node, "shown text as a key"


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def _placeholder_fault(call, texts):
    given = {keyword.arg for keyword in call.keywords}
    try:
        wanted = set().union(*map(placeholders, texts))
    except ValueError:
        return "a stray brace" if given else ""
    if not all(name.isidentifier() for name in wanted):
        return "placeholders need plain names"
    if name_of(call) == "trn":
        wanted, given = wanted | {"n"}, given | {"n"}
    return "" if None in given or wanted == given else "placeholders and keywords differ"


def _use_fault(source, call, text):
    if is_looked_up(source, call):
        return "shown text as a key"
    parent = next(each for _, each in source.lineage(call) if not isinstance(each, ast.IfExp | ast.BoolOp))
    if isinstance(parent, ast.Attribute) and parent.attr in _RECASING:
        return f"translated text is changed by {parent.attr}()"
    is_sentence = text.rstrip(")'\n").endswith((".", "?", "!", ":", "…")) and not text[0].islower()
    is_glued = (
        text != text.strip(" ") or text.startswith((",", ";")) or (not is_sentence and _joins(source, parent))
    )
    return "a fragment: make it a whole sentence" if is_glued else ""


def _joins(source, parent):
    """Whether it sets text beside other text on a line. A sign, such as an arrow, is no text."""
    if isinstance(parent, ast.FormattedValue):
        parts = source.parents[parent].values
        between = "".join(part.value for part in parts if is_text(part))
        return sum(not is_text(part) for part in parts) > 1 and not between.strip(" ,")
    if isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Add):
        return not (is_text(parent.left) or is_text(parent.right))
    return isinstance(parent, ast.AugAssign)
