"""Text in other languages and scripts, the ready choice, and the texts beside results."""

import json
from dataclasses import replace

import numpy as np
import pytest

import workbench as wb
from workbench.algorithms.filters.text import languages
from workbench.analyses.registry import analysis_of
from workbench.cli import main
from workbench.data import Attribute, Column, Dataset, Kind
from workbench.plugins import Scheme, apply_filter


def texts(*cells):
    return Dataset.of([Column(Attribute("text", Kind.STRING), np.array(cells, dtype=object))])


def words(scheme, *cells):
    return set(apply_filter(scheme, texts(*cells))[1].schema.names)


@pytest.mark.parametrize(
    ("flags", "text", "expected"),
    [
        ("", "很好吃。iPhone，好", "很 好 吃 很好 好吃 iPhone"),
        ("", "ラーメン、美味", "ラ ー メ ン ラー ーメ メン 美 味 美味"),
        ("-tokenizer AlphabeticTokenizer", "好吃 3x", "好 吃 好吃 x"),
        ("-keep-unspaced", "很好吃。", "很好吃。"),
        ("", "don’t stop—now", "don’t stop—now"),
        ("-stemmer English", "Walks walked", "walk"),
        ("-stemmer weka.core.stemmers.SnowballStemmer", "generously", "gener"),
        ("-stemmer weka.core.stemmers.NullStemmer", "Walks", "Walks"),
        ('-stemmer "weka.core.stemmers.SnowballStemmer -S german"', "Häuser Haus", "haus"),
        (
            "-stemmer guess -stopwords-handler guess",
            "Les chevaux sont dans la maison avec un cheval",
            "cheval maison",
        ),
        ("-stopwords-handler Russian", "Это и есть книга", "книга"),
    ],
)
def test_words(flags, text, expected):
    assert words(f"StringToWordVector {flags}", text) == set(expected.split())


def test_runs_of_words_are_runs_of_characters_where_there_are_no_spaces():
    assert words('StringToWordVector -tokenizer "NGramTokenizer -min 2 -max 2"', "很好吃") == {
        "很 好",
        "好 吃",
    }


def test_every_language_has_what_it_is_listed_for():
    assert all(len(languages.stop_words_of(name)) > 30 for name in languages.WITH_STOP_WORDS)
    assert all(languages.stemmer_of(name)("x") == "x" for name in languages.STEMMED)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("English", "the food was cold and we had to wait for an hour"),
        ("Spanish", "la comida estaba fría y tuvimos que esperar una hora en el restaurante"),
        ("Portuguese", "a comida estava fria e não gostamos do atendimento com uma hora de espera"),
        ("German", "das essen war kalt und wir mussten eine stunde auf den kellner warten"),
        ("none", "qwrt zxcv"),
    ],
)
def test_the_language_is_guessed(language, text):
    assert languages.language_of(text.split()) == language


def test_new_rows_lose_their_stop_words_before_stemming_too():
    fitted, _ = apply_filter(
        "StringToWordVector -C -stemmer English -stopwords-handler English", texts("wells")
    )
    assert fitted.transform(texts("well well wells")).column("well").tolist() == [1]


def test_a_model_from_before_and_wekas_way_leave_such_text_whole():
    fitted, _ = apply_filter("StringToWordVector", texts("好"))
    old = type(fitted)(*(getattr(fitted, name) for name in list(fitted.__dataclass_fields__)[:8]))
    assert [each.transform(texts("很好")).column("好")[0] for each in (fitted, old)] == [1, 0]
    assert Scheme.parse("StringToWordVector").as_in_weka(texts("a").schema).value("keeps_unspaced")


def test_everyday_text_is_in_lower_case_without_stop_words_and_weighed():
    _, data = apply_filter(
        "EverydayText", texts("The soup is «GOOD»", "the soup was bad—very bad", "and the tea")
    )
    assert set(data.schema.names) == {"soup", "good", "bad", "tea"}
    assert data.column("good")[0] > data.column("soup")[0] > 0


def test_a_saved_model_stems_new_rows(tmp_path, capsys):
    model = str(tmp_path / "spam.model")
    flags = ["--filter", "EverydayText -stemmer guess", "--train", "--save", model]
    assert main(["classify", "sample:spam", "NaiveBayesMultinomial", *flags]) == 0
    (new := tmp_path / "new.csv").write_text(f"{wb.open_sample('spam').schema.names[0]}\nClaiming prizes\n")
    capsys.readouterr()
    assert main(["predict", model, str(new), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["predictions"] == ["spam"]


@pytest.mark.parametrize("rows", [8, 40])
@pytest.mark.parametrize(
    ("header", "start", "expected"),
    [
        ("", "", None),
        ("id,", "{n},", None),
        ("mood,id,", "m{odd},{n},", "mood"),
        ("stars,", "{odd},", "stars"),
    ],
)
def test_a_last_column_of_sentences_is_not_the_class(tmp_path, rows, header, start, expected):
    lines = (
        start.format(n=n, odd=n % 2) + f"we liked the {'abcdefgh'[n % 8] * (1 + n // 8)} soup\n"
        for n in range(rows)
    )
    (file := tmp_path / "texts.csv").write_text(f"{header}review\n{''.join(lines)}")
    assert wb.open_table(file).data.schema.class_name == expected


def texts_view(result):
    return next(view for view in analysis_of(result).pictures() if view.title == "Texts").make()


def test_results_show_the_texts_of_their_own_rows():
    spam = wb.open_sample("spam")
    prepared = wb.prepare(spam, ["Randomize", "EverydayText"])
    result = wb.classify(prepared, "OneR")
    view = texts_view(result)
    assert len(view.rows) == result.metrics.incorrect > 0
    assert [row[-1] for row in view.rows] == spam.column(0)[view.row_ids].tolist()
    assert [row[0] for row in view.rows] == [spam.schema[1].labels[c] for c in spam.column(1)[view.row_ids]]
    clustering = wb.cluster(prepared, "SimpleKMeans")
    view = texts_view(clustering)
    assert [row[-1] for row in view.rows] == spam.column(0)[view.row_ids].tolist()
    clusters = dict(zip(clustering.data.row_ids, clustering.assignments, strict=True))
    assert [row[0] for row in view.rows] == [f"Cluster {clusters[row]}" for row in view.row_ids]
    assert all(view.title != "Texts" for view in analysis_of(replace(clustering, texts=())).pictures())
