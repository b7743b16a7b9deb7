"""The estimate of a long run, and the sample that takes its place."""

from functools import partial

import numpy as np
import pandas as pd
import pytest

import workbench as wb
from workbench.analyses.associate.baskets.settings import Baskets
from workbench.jobs.pace import Pace
from workbench.models.sequences.layout import Layout
from workbench.plugins.progress import SILENT
from workbench.project import sampling
from workbench.project.sampling import sample_size, sampled


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def paced(*reports, until=None):
    pace = Pace(clock := Clock())
    for clock.now, *report in reports:
        pace.note(*report)
    clock.now = until or clock.now
    return pace


@pytest.mark.parametrize(
    ("reports", "until", "words", "seconds"),
    [
        ([(1, 0.001)], 2, "", None),
        ([(4, 0.1)], 4, "", None),
        ([(4, 0.02)], 4, "About 3 minutes left", 200),
        ([(4, 0.02)], 7, "About 3 minutes left", 200),
        ([(4, 0.02)], 40, "About 15 minutes left", 1000),
        ([(4, 0.0005)], 4, "About 2 hours left", 8000),
        ([(100, 0.9)], 100, "Less than a minute left", None),
        ([], 14, "", None),
        ([], 20, "", 200),
        ([(1, 0.0, True)], 50, "", None),
        ([(1, 0.0, True), (30, 0.0), (34, 0.2)], 34, "", None),
    ],
)
def test_the_time_left_follows_the_progress_without_the_compiler(reports, until, words, seconds):
    pace = paced(*reports, until=until)
    assert (pace.time_left(), pace.long_run_seconds()) == (words, seconds and pytest.approx(seconds))


def test_a_sample_is_sized_to_end_soon_and_is_not_offered_for_few_rows():
    assert [sample_size(rows, 300) for rows in (1_000_000, 123_456, 2_000, 900)] == [50_000, 6_000, 500, None]


def table(rows=4000, **columns):
    random = np.random.default_rng(1)
    answers = np.array(["no"] * (rows - 402) + ["yes"] * 400 + ["rare"] * 2)
    cells = {"x": random.normal(size=rows), **columns, "answer": pd.Categorical(random.permutation(answers))}
    return wb.Dataset.from_pandas(pd.DataFrame(cells)).with_class("answer")


def test_classes_keep_their_shares_and_a_rare_one_stays():
    data = sampled(wb.prepare(table()), 500, SILENT).data
    assert data.to_pandas()["answer"].value_counts().to_dict() == {"no": 449, "yes": 50, "rare": 1}


@pytest.mark.parametrize("steps", [[], ["Remove -R patient"], ["Normalize", "SMOTE -C 3"]])
def test_many_groups_stay_whole_even_where_their_column_is_gone(steps):
    whole = wb.prepare(table(patient=np.arange(4000) % 400), steps, roles={"patient": "group"})
    stage = next(stage for stage in sampled(whole, 500, SILENT).stages if stage.samples)
    assert set(np.unique(stage.after.row_ids % 400, return_counts=True)[1]) == {10}


def test_a_few_groups_all_give_their_share():
    whole = wb.prepare(table(site=np.arange(4000) % 8), roles={"site": "group"})
    counts = np.bincount(sampled(whole, 800, SILENT).data.row_ids % 8)
    assert len(counts) == 8
    assert np.abs(counts - 100).max() <= 2


def test_a_series_keeps_its_latest_rows_and_is_still_tested_in_order():
    part = sampled(wb.prepare(table(day=np.arange(4000.0)[::-1]), roles={"day": "time"}), 500, SILENT)
    assert part.data.column("day").min() == 3500
    assert "time" in type(wb.classify(part, "ZeroR").test).__name__.lower()


def test_sequences_keep_their_ends_and_orders_their_items():
    whole = wb.prepare(table(run=np.arange(4000) // 2000, order=np.arange(4000) // 4))
    ends = sampled(whole, 500, SILENT, partial(sampling.links_of_sequences, Layout(("x",), "run")))
    assert ends.data.row_ids.tolist() == [*range(1750, 2000), *range(3750, 4000)]
    baskets = Baskets("orders", ("answer",), ("order",))
    orders = sampled(whole, 500, SILENT, partial(sampling.links_of_baskets, baskets))
    assert set(np.unique(orders.data.column("order"), return_counts=True)[1]) == {4}


def test_only_the_sample_is_tested_though_earlier_steps_are_fitted_again():
    result = wb.classify(sampled(wb.prepare(table(), ["Normalize"]), 500, SILENT), "NaiveBayes")
    report = wb.text_report(result)
    assert "only of a sample: 500 of the 4,000 rows" in report
    assert "Total Number of Instances 500" in " ".join(report.split())
