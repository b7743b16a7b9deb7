"""What users read for each kind of plugin."""

from typing import NamedTuple

from workbench.language import tr, translatable


class KindName(NamedTuple):
    one: str
    heading: str


_NAMES = {
    translatable("classifier"): KindName(tr("a classifier"), tr("Classifiers")),
    translatable("clusterer"): KindName(tr("a clusterer"), tr("Clusterers")),
    translatable("filter"): KindName(tr("a filter"), tr("Filters")),
    translatable("associator"): KindName(tr("an associator"), tr("Associators")),
    translatable("evaluator"): KindName(tr("an evaluator"), tr("Evaluators")),
    translatable("search"): KindName(tr("a search"), tr("Searches")),
    translatable("generator"): KindName(tr("a generator"), tr("Generators")),
    translatable("kernel"): KindName(tr("a kernel"), tr("Kernels")),
    translatable("optimizer"): KindName(tr("an optimizer"), tr("Optimizers")),
    translatable("tokenizer"): KindName(tr("a tokenizer"), tr("Tokenizers")),
    translatable("sequence model"): KindName(tr("a sequence model"), tr("Sequence models")),
}


def kind_name(kind: str) -> KindName:
    """A plugin may bring a kind of its own."""
    return _NAMES.get(kind) or KindName(tr("a plugin of the kind '{kind}'", kind=kind), kind.capitalize())
