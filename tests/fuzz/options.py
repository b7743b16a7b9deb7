"""Targets for what users type: schemes, the value of each type of option, and expressions."""

from contextlib import suppress
from functools import cache

from tests.fuzz.target import Target, as_text, surely
from tests.saved.models import suite
from tests.tables import arff
from workbench import Scheme, WorkbenchError
from workbench.algorithms.expressions import Formula, evaluate, parse
from workbench.plugins.registry import registry
from workbench.plugins.searches import SearchList, values_of

_TABLE = """@relation r
@attribute x numeric
@attribute 'sepal length' numeric
@attribute x-1 numeric
@attribute 2 string
@attribute day date yyyy-MM-dd
@attribute 'a]b,c' {p,q}
@data
1,0,-2,one,2024-01-31,p
?,1e300,0.5,?,?,?
"""
_EXPRESSIONS = [
    "a1^2 + log(sepal length) / -[x-1]",
    "ifelse(x > 0 and not ismissing(ATT2), 'yes', [2])",
    "CLASS is 'p' || day >= '2024-01-01T10:00' & contains([2], \"n\")",
    "mod(abs(x), 2.5e1) != pow([a]]b,c] = 'q', .5)",
]
_VALUES = ("1e999", "-1", "0", "nan", "2147483647", "1e-320", "first-last", "last", "''", '""', "\u0663", "²")


@cache
def _data():
    return arff(_TABLE)


def _check_scheme(scheme):
    text = scheme.full_text
    assert surely(Scheme.parse, text).full_text == text, "the scheme's text changed"
    plugin = scheme.build()
    for name, option in plugin.options().items():
        if isinstance(option, SearchList):
            for search in scheme.value(name):
                values_of(search, scheme.value(option.over), 5, 20)
    if hasattr(plugin, "objection"):
        plugin.objection(_data().schema)
    bound = scheme.bound(_data().schema)
    assert surely(bound.bound, _data().schema) == bound, "binding twice changed it"


def _read_scheme(content, folder):
    _check_scheme(Scheme.parse(as_text(content)))


@cache
def _one_option_of_each_type():
    found = {
        type(o): (plugin.name, name)
        for plugin in registry().plugins()
        for name, o in plugin.options().items()
    }
    return {kind.__name__: place for kind, place in found.items()}


def _read_option(content, folder):
    """The name of a type of option, and after a space what is typed into its field."""
    kind, _, text = as_text(content).partition(" ")
    if place := _one_option_of_each_type().get(kind):
        _check_scheme(Scheme.of(place[0], **{place[1]: text}))


def _option_seeds():
    seeds = {"Attributes 1,3-last,'a]b,c'", "CostMatrixOption [0 1; 5 0]", "SearchList C 0.1 0.5 3; M 1,2"}
    for scheme in suite():
        for name, option in scheme.plugin.options().items():
            with suppress(WorkbenchError):
                seeds.add(f"{type(option).__name__} {option.text(scheme.value(name))}")
    return sorted(text.encode() for text in seeds)


def _read_expression(content, folder):
    data = _data()
    expression = parse(as_text(content), data.schema)
    spelled = surely(parse, Formula("-E", "", "", "").bound(expression.text, data.schema), data.schema)
    assert [s.word for s in spelled.steps] == [s.word for s in expression.steps], "spelling changed the steps"
    assert len(evaluate(expression, data).cells) == len(data)


SCHEMES = Target(_read_scheme, lambda: [str(s).encode() for s in suite()], (" -- ", '\\"', " -W ", *_VALUES))
OPTIONS = Target(_read_option, _option_seeds, (",", ";", "-", " ", "1e308", "-1e308", *_VALUES))
EXPRESSIONS = Target(
    _read_expression,
    lambda: [text.encode() for text in _EXPRESSIONS],
    (" or ", " is not ", "sqrt(", "a9", *_VALUES),
)
