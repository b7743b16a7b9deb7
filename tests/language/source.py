"""A module's syntax tree, with each node's parent and the parts that are English on purpose."""

import ast
import io
import tokenize

ON_PURPOSE = "English on purpose"
MARKERS = {"tr": 1, "trn": 2, "trc": 2, "translatable": 1}
"""How many literals each takes first."""
_TEXT_REPORT = {
    ("describe",),
    ("describe", "schema"),
    ("text_report",),
    ("heading", "is_nominal"),
    ("report_line",),
    ("selection_heading", "folds", "is_nominal"),
    ("run_key",),
}
"""The methods that write Weka's text report or a saved key, with their parameters."""
_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef)


class Source:
    def __init__(self, text):
        self.text = text
        self.lines = text.encode().splitlines()
        self.tree = ast.parse(text)
        self.nodes = list(ast.walk(self.tree))
        self.parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self._english_lines = set(self._commented_lines()) if ON_PURPOSE in text else set()

    def lineage(self, node):
        """Pairs of a node and its parent, from this one up to the module."""
        while node in self.parents:
            yield node, self.parents[node]
            node = self.parents[node]

    def is_english(self, node):
        return any(
            getattr(child, "lineno", None) in self._english_lines or _is_english_inside(parent)
            for child, parent in self.lineage(node)
        )

    def is_raw(self, node):
        return self.lines[node.lineno - 1][node.col_offset :].startswith((b'r"', b"r'", b"rf", b"fr"))

    def _commented_lines(self):
        """A comment speaks of the code on its line or, standing alone, of the code that follows."""
        waiting = False
        for token in tokenize.generate_tokens(io.StringIO(self.text).readline):
            if token.type == tokenize.COMMENT and ON_PURPOSE in token.string:
                waiting = token.line.lstrip().startswith("#")
                yield token.start[0]
            elif waiting and token.string.strip() and token.type != tokenize.COMMENT:
                waiting = False
                yield token.start[0]


def _is_english_inside(node):
    if isinstance(node, ast.With):
        return any(name_of(item.context_expr) == "in_english" for item in node.items)
    if isinstance(node, ast.FunctionDef) and (
        (node.name, *(each.arg for each in node.args.args[1:])) in _TEXT_REPORT
        or "in_english" in map(name_of, node.decorator_list)
    ):
        return True
    return isinstance(node, _DOCUMENTED) and ON_PURPOSE in (ast.get_docstring(node) or "")


def name_of(node):
    """The last name of what is called or named: `tr` for both `tr(...)` and `self.tr`."""
    node = node.func if isinstance(node, ast.Call) else node
    return getattr(node, "id", None) or getattr(node, "attr", "")


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def is_marker(node):
    return isinstance(node, ast.Call) and name_of(node) in MARKERS


def template(node):
    """A literal's text, with {} for each value of an f-string."""
    if is_text(node):
        return node.value
    return "".join(part.value if is_text(part) else "{}" for part in node.values)
