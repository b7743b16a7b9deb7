"""StringToWordVector with the settings that suit most texts."""

from workbench.language import tr
from workbench.plugins import Dataset, Filter, FittedFilter, Objection, Progress, Schema, Scheme

from .languages import GUESSED, WITH_STOP_WORDS, Language, choices
from .string_to_word_vector import StringToWordVector

_SEPARATORS = " \r\n\t\xa0.,;:'\"()?![]{}<>/\\|*_=+~-–—…‘’“”„«»¿¡।،؛؟"


class EverydayText(Filter):
    name = "workbench.filters.unsupervised.attribute.EverydayText"
    group = "Text"
    summary = tr("Turns reviews, messages or answers into words: lower case, without stop words, as TF-IDF.")
    paper = StringToWordVector.paper
    recommended = True

    attributes, stemmer = StringToWordVector.attributes, StringToWordVector.stemmer
    stop_words = Language(
        "-stopwords-handler",
        GUESSED,
        StringToWordVector.stop_words.label,
        StringToWordVector.stop_words.help,
        choices(WITH_STOP_WORDS),
    )

    def _in_full(self) -> StringToWordVector:
        return StringToWordVector(
            attributes=self.attributes,
            stop_words=self.stop_words,
            stemmer=self.stemmer,
            tokenizer=Scheme.of("WordTokenizer", delimiters=_SEPARATORS),  # English on purpose: a scheme.
            lower_case=True,
            counts=True,
            logarithm=True,
            favour_rare=True,
            lengths="made equal",  # English on purpose: the Choice's value.
        )

    def uses_class(self, schema: Schema) -> bool:
        return self._in_full().uses_class(schema)

    def objection(self, schema: Schema) -> Objection | None:
        return self._in_full().text_objection(schema, self.title())

    def fit(self, data: Dataset, progress: Progress) -> FittedFilter:
        return self.apply(data, progress)[0]

    def apply(self, data: Dataset, progress: Progress) -> tuple[FittedFilter, Dataset]:
        return self._in_full().apply(data, progress)
