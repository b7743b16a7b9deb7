import numpy as np
import pytest

from tests.tables import arff, shared_data, table
from workbench import Scheme, TrainingSet, WorkbenchError, classify, open_sample, prepare
from workbench.plugins import apply_filter

TEXTS = arff("""@relation t
@attribute a string
@attribute n numeric
@attribute b string
@attribute c {x,y}
@data
'The cat, the dog. the end',1,'cat naïve2x',x
'A dog a dog',2,?,y
'bird  x',3,'',?
?,4,'Dog zed',y
""")
WEKA_DEFAULT = (
    "weka.filters.unsupervised.attribute.StringToWordVector -R first-last -W 1000 -prune-rate -1.0 -N 0 "
    "-stemmer weka.core.stemmers.NullStemmer -stopwords-handler weka.core.stopwords.Null -M 1 "
    r'''-tokenizer "weka.core.tokenizers.WordTokenizer -delimiters \" \\r\\n\\t.,;:\\\'\\\"()?!\""'''
)


def filtered(options, data=TEXTS):
    return apply_filter(f"StringToWordVector {options}", data)


def test_wekas_default_text_pastes_in():
    assert Scheme.parse(WEKA_DEFAULT) == Scheme.parse("StringToWordVector")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("", "The|cat|dog|end|naïve2x|the|A|Dog|a|zed"),
        ("-W 1", "cat|the|dog"),
        ("-M 2", "cat|the|dog"),
        ("-O -W 1", "dog"),
        ("-O -stopwords-handler weka.core.stopwords.Rainbow", "Dog|bird|cat|dog|end|naïve2x|x|zed"),
        ("-L -stopwords the,A -P w_", "w_cat|w_dog|w_end|w_naïve2x|w_zed"),
        ('-R 3 -tokenizer "NGramTokenizer -min 2"', "cat naïve2x|Dog zed"),
        ("-R 1 -V -tokenizer AlphabeticTokenizer", "cat|naïve|x|Dog|zed"),
        ('-R 3 -tokenizer "CharacterNGramTokenizer -min 10 -max 10"', "at naïve2x|cat naïve2"),
    ],
)
def test_the_vocabulary(options, words):
    fitted, data = filtered(options)
    assert "|".join(fitted.names) == words
    assert data.is_sparse
    assert data.schema.class_name == "c"


def test_weighted_values_equal_wekas():
    fitted, data = filtered("-C -T -I -N 1")
    values = data.matrix(range(2, 12))
    assert values[0, :6] == pytest.approx(
        [0.386614, 0.612768, 0.142688, 0.386614, 0.386614, 0.612768], abs=1e-6
    )
    assert not values[2].any()
    assert fitted.transform(TEXTS).matrix() == pytest.approx(data.matrix())


def test_presence_and_counts():
    assert filtered("")[1].column("dog").tolist() == [1, 1, 0, 0]
    assert filtered("-C -L")[1].column("dog").tolist() == [1, 2, 0, 1]


def test_a_word_never_takes_an_attributes_name():
    data = arff("@relation t\n@attribute text string\n@attribute class {p}\n@data\n'first class text',p\n")
    result = filtered("", data)[1]
    assert result.schema.names == ("class", "class (word)", "first", "text")
    assert result.schema.class_attribute.is_nominal


def test_it_says_when_it_looks_at_the_class():
    def looks(options, data):
        return Scheme.parse(f"StringToWordVector {options}").build().uses_class(data.schema)

    assert [looks("", TEXTS), looks("-O", TEXTS), looks("", TEXTS.with_class("n"))] == [True, False, False]


def test_data_without_words_gets_a_sentence():
    with pytest.raises(WorkbenchError, match="NominalToString"):
        filtered("", table(review=["very good", "bad"], stars=[5, 1]))
    with pytest.raises(WorkbenchError, match="No word is left"):
        filtered("-M 9")


def test_the_view_counts_words_by_class():
    bars, words = filtered("-L")[0].views(TEXTS)
    assert (bars.names[0], bars.values[0]) == ("dog", 3)
    assert list(words.headers) == ["Word", "Instances", "Uses", "In x", "In y"]
    assert words.rows[0] == ["dog", 3, 4, 1, 2]


def test_the_spam_sample_can_be_learned_and_says_that_it_is_made_up():
    spam = open_sample("spam")
    assert np.bincount(spam.class_values).tolist() == [90, 60]
    assert "made-up" in spam.description
    assert "model-labelled" in spam.description
    result = classify(prepare(spam, ["StringToWordVector -L"]), "NaiveBayes")
    assert result.metrics.accuracy > result.baseline.accuracy + 15
    assert any("ran again" in note.text for note in result.notes)


@pytest.mark.parametrize(
    ("options", "attributes"),
    [("", 1485), ("-L -O -M 3", 1023), ("-tokenizer weka.core.tokenizers.AlphabeticTokenizer", 1854)],
)
def test_reuters_has_as_many_words_as_in_weka(options, attributes):
    assert len(filtered(options, shared_data("ReutersGrain-train.arff"))[1].schema) == attributes


def test_new_texts_reach_the_words_past_an_earlier_expression():
    def reviews(*texts):
        return table(review=texts, n=range(len(texts)), liked=["yes", "no"])

    steps = ["AddExpression -E n*2", "NominalToString -C review", "StringToWordVector"]
    model = classify(prepare(reviews("very good", "bad"), steps), "ZeroR", TrainingSet()).model
    assert model.align(reviews("good stuff", "so bad")).data.column("good").tolist() == [1, 0]
