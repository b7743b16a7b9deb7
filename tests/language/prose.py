"""Tells which literals are text for users, by their looks and by where they stand."""

import ast
import builtins
import re

from tests.language.source import MARKERS, is_marker, is_text, name_of, template

_WORD = re.compile(r"[(\[&'‘“]*(&?[A-Za-z][a-z&’']+|[a-z]{1,2}(?=-))(-[A-Za-z]+)*[)\]'’”.,:;?!…]*")
_CODE = re.compile(
    r"^[\w.{}]+ -[A-Za-z]"  # a scheme
    r"|^(--?[A-Za-z]|@[a-z]+|<[?!])"  # flags, ARFF and XML
    r"|[a-z-]+: ?[^;]+;\s*(\}|$)"  # a style sheet
    r"|^(from \S+ )?import \S"
    r"|\((19|20)\d\d\)\. "  # a paper
)
_TAG = re.compile(r"</?[a-z][^<>]*>|&[a-z]+;")
_UNSHOWN_NAMES = {"__all__", "__slots__", "paper", "group", "weka_defaults", "weka_ignored", "stored_as"}
_UNSHOWN_CALLS = {
    *(name for name in dir(builtins) if name.endswith(("Error", "Warning"))),
    *("TypeVar", "NewType", "ParamSpec", "cast", "getattr", "hasattr", "setattr", "import_module"),
    *("startswith", "endswith", "removeprefix", "removesuffix", "filterwarnings", "strftime", "einsum"),
    *("setStyleSheet", "setObjectName", "setProperty", "setShortcut", "QKeySequence", "QFont"),
    *("Scheme", "Example", "Attribute"),
}
_UNSHOWN_ARGUMENTS = {
    "choice": (1,),
    "words": (1,),
    "LazyView": (1,),
    "one_tab": (1,),
    "_for": (1, 2),
    "_nearest": (1, 2),
    "Way": (0,),
    "Finding": (0,),
    "Entry": (2,),
    "Link": (1,),
    "_looking_at": (1,),
    **dict.fromkeys(("add", "add_page"), (2,)),
    **dict.fromkeys(("open", "figures", "lesson_of", "meaning_of", "setStyle"), (0,)),
    **dict.fromkeys(("attribute_box", "colour_box", "option_box", "count_box", "switch", "number"), (0,)),
    "train": (0,),
    "apply_filter": (0,),
    "classify": (1,),
    "SchemeOption": (0, 1),
    "base_option": (0,),
    "SchemeList": (0, 1),
    "Text": (0, 1),
}
_SHOWING_CALLS = re.compile(
    r"(?!Q)\w+View|Series|Entry|Objection|WorkbenchError|FileError|QLabel|Q\w+Button|QCheckBox"
    r"|set(Text|ToolTip|WindowTitle|PlaceholderText|AccessibleName|SpecialValueText)"
)
_SHOWN_KEYWORDS = re.compile(r"caption|title|hint|help|advice|low_means|\w+_label")
_PASSING = (ast.IfExp, ast.BoolOp, ast.List, ast.Tuple, ast.keyword)


def unmarked_literals(source, lone_words=False):
    """A lone word in lower case is mostly a key, so it counts only where it is plainly shown."""
    choices = _choice_constants(source)
    for node in source.nodes:
        if not (is_text(node) or isinstance(node, ast.JoinedStr)):
            continue
        text = _TAG.sub(" ", template(node))
        words = [word for word in re.split(r"\s+|(?<=\w)/(?=\w+ )", text) if _WORD.fullmatch(word)]
        if not words or _CODE.search(template(node)) or _is_unshown(source, node, choices):
            continue
        is_phrase = bool(re.search(r"\s", text)) or text.lstrip("&(")[0].isupper() or text[-1] in "…)"
        if is_phrase or lone_words or _is_shown(source, node):
            yield node


def is_looked_up(source, node):
    child, parent = next(
        pair for pair in source.lineage(node) if not isinstance(pair[1], ast.Tuple | ast.Set)
    )
    if isinstance(parent, ast.Subscript):
        return child is parent.slice and isinstance(parent.ctx, ast.Load)
    return isinstance(parent, ast.Compare | ast.MatchValue)


def _is_unshown(source, node, choices):
    parent = source.parents[node]
    if isinstance(parent, ast.Expr | ast.JoinedStr) or getattr(parent, "format_spec", None) is node:
        return True
    if is_marker(parent) and node in parent.args[: MARKERS[name_of(parent)]]:
        return True
    if is_looked_up(source, node) or source.is_english(node):
        return True
    lineage = list(source.lineage(node))
    in_f_string = any(isinstance(each, ast.JoinedStr) for _, each in lineage)
    return (not in_f_string and source.is_raw(node)) or any(_hides(*pair, choices) for pair in lineage)


def _hides(child, parent, choices):
    match parent:
        case ast.Call(
            func=ast.Attribute(value=ast.Name(id="re" | "Scheme" | "Attribute" | "Dataset" | "logging"))
        ):
            return True
        case ast.Call(func=ast.Name(id="Scene")):
            return getattr(child, "arg", "") == "facts"
        case ast.Call():
            places = (0, 1, 4) if _is_choice(parent) else _UNSHOWN_ARGUMENTS.get(name_of(parent), ())
            is_in_place = any(child is each for at, each in enumerate(parent.args) if at in places)
            return is_in_place or name_of(parent) in _UNSHOWN_CALLS
        case ast.Assign() | ast.AnnAssign():
            return child is getattr(parent, "annotation", None) or bool(
                _assigned(parent) & (_UNSHOWN_NAMES | choices)
            )
        case ast.keyword():
            return parent.arg == "stored_as"
        case ast.FunctionDef():
            return parent.name == "__repr__" or child is parent.returns
        case ast.Subscript():
            return name_of(parent.value) == "Literal"
    return isinstance(parent, ast.Assert | ast.arg)


def _is_shown(source, node):
    for child, parent in source.lineage(node):
        if isinstance(parent, ast.keyword) and _SHOWN_KEYWORDS.fullmatch(parent.arg or ""):
            return True
        if isinstance(parent, ast.FormattedValue):
            return " " in template(source.parents[parent])
        if not isinstance(parent, _PASSING):
            is_argument = isinstance(parent, ast.Call) and child is not parent.func
            return is_argument and (is_marker(parent) or bool(_SHOWING_CALLS.fullmatch(name_of(parent))))
    return False


def _is_choice(node):
    return isinstance(node, ast.Call) and name_of(node).endswith("Choice")


def _choice_constants(source):
    """The module's constants that hold the values of a `Choice`."""
    calls = [node for node in source.nodes if _is_choice(node)]
    names = {name for call in calls for each in call.args[1:2] + call.args[4:5] for name in _names_in(each)}
    constants = set()
    for node in reversed(source.tree.body):
        if isinstance(node, ast.Assign | ast.AnnAssign) and _assigned(node) & names:
            constants |= _assigned(node)
            names |= _names_in(node)
    return constants


def _assigned(node):
    return {name for target in getattr(node, "targets", None) or [node.target] for name in _names_in(target)}


def _names_in(node):
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
