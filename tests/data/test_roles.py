"""Roles are found from the values, under any name and in any order of the rows."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tables import shared_data, table
from workbench import Attribute, Column, Kind, WorkbenchError, open_sample, prepare
from workbench.data.copies import copies_beyond_chance
from workbench.data.roles import guess_roles
from workbench.formats.samples import samples

SEEDS = st.integers(0, 10_000)
NAMES = st.sampled_from(["a", "col7", "Hund", "患者", "who", "V1", "ref"])
DAY = 86_400_000


def noise(random, rows, count=3):
    return {f"m{n}": random.normal(size=rows) for n in range(count)}


def labels(flags):
    return ["yes" if flag else "no" for flag in flags]


def dated(data, name, days):
    return data.select([Column(Attribute(name, Kind.DATE), days * float(DAY)), *range(len(data.schema))])


def spelled(codes, style):
    return {"number": codes, "spaced": 1000 + 17 * codes, "word": [f"w{code}" for code in codes]}[style]


@settings(max_examples=25)
@given(
    SEEDS,
    NAMES,
    st.integers(15, 80),
    st.integers(3, 12),
    st.sampled_from(["number", "spaced", "word"]),
    st.booleans(),
)
def test_a_group_is_found(seed, name, count, size, style, is_numeric):
    random = np.random.default_rng(seed)
    who = np.repeat(np.arange(count), size)
    inputs = {f"m{n}": random.normal(size=count)[who] + random.normal(0, 0.3, len(who)) for n in range(4)}
    y = (
        random.normal(size=count)[who] + random.normal(0, 0.2, len(who))
        if is_numeric
        else labels(who < count / 2)
    )
    data = table(**{name: spelled(who, style)}, **inputs, y=y)
    for rows in (data, data.take(random.permutation(len(data)))):
        assert guess_roles(rows) == ((name, "group"),)


@settings(max_examples=25)
@given(SEEDS, NAMES, st.integers(5, 40), st.sampled_from(["number", "word"]))
def test_a_label_that_predicts_the_class_is_an_input(seed, name, count, style):
    random = np.random.default_rng(seed)
    town = random.integers(count, size=400)
    y = random.permutation(count)[town] % 2
    inputs = noise(random, 400) | {"sign": y + random.normal(0, 0.3, 400)}
    assert guess_roles(table(**{name: spelled(town, style)}, **inputs, y=labels(y))) == ()


@settings(max_examples=25)
@given(SEEDS, NAMES)
def test_a_whole_number_that_drives_everything_is_an_input(seed, name):
    random = np.random.default_rng(seed)
    years = random.integers(20, 60, 400)
    inputs = {f"m{n}": years + random.normal(0, 1, 400) for n in range(3)}
    assert guess_roles(table(**{name: years}, **inputs, y=labels(years > 40))) == ()


@settings(max_examples=25)
@given(SEEDS, NAMES, st.integers(100, 400), st.sampled_from(["number", "gaps", "word"]))
def test_an_identifier_is_found(seed, name, rows, style):
    random = np.random.default_rng(seed)
    ids = (
        np.sort(random.choice(2 * rows, rows, replace=False))
        if style == "gaps"
        else spelled(np.arange(rows), style)
    )
    data = table(**{name: ids}, **noise(random, rows), y=labels(np.arange(rows) < rows / 2))
    for each in (data, data.take(slice(None, None, -1)), data.take(random.permutation(rows))):
        assert guess_roles(each) == ((name, "carried"),)


@settings(max_examples=25)
@given(SEEDS, NAMES, st.integers(30, 400))
def test_amounts_that_happen_to_differ_are_inputs_even_when_sorted(seed, name, rows):
    random = np.random.default_rng(seed)
    income = np.sort(random.lognormal(10.5, 0.5, rows).round())
    assert guess_roles(table(**{name: income}, **noise(random, rows), y=labels(income > 40_000))) == ()


@settings(max_examples=25)
@given(SEEDS, NAMES, st.sampled_from([1, 7]))
def test_time_is_found_either_way_and_a_regular_one_in_any_order(seed, name, step):
    random = np.random.default_rng(seed)
    data = table(**noise(random, 120), y=random.normal(size=120).cumsum())
    regular, uneven = (
        dated(data, name, days) for days in (step * np.arange(120), random.integers(0, 9, 120).cumsum())
    )
    for rows in (regular, uneven, uneven.take(slice(None, None, -1)), regular.take(random.permutation(120))):
        assert guess_roles(rows) == ((name, "time"),)


@settings(max_examples=25)
@given(SEEDS, NAMES)
def test_a_date_of_birth_is_an_input(seed, name):
    random = np.random.default_rng(seed)
    days = random.integers(0, 15_000, 300)
    data = table(**noise(random, 300), y=labels(days > 7_000))
    assert guess_roles(dated(data, name, days)) == ()
    assert guess_roles(dated(data, "date of birth", days).take(days.argsort())) == ()


def test_a_year_in_order_is_time_and_a_day_of_the_month_is_not():
    random = np.random.default_rng(0)
    rest = noise(random, 90) | {"y": random.normal(size=90)}
    assert guess_roles(table(year=np.arange(1930, 2020), **rest)) == (("year", "time"),)
    assert guess_roles(table(day=np.arange(90) % 30 + 1, **rest)) == ()


def test_a_name_helps_but_does_not_make_a_group_of_a_few_kinds():
    random = np.random.default_rng(0)
    rest = noise(random, 120) | {"y": labels(random.random(120) < 0.5)}
    assert guess_roles(table(patient_id=np.arange(120) // 6, **rest)) == (("patient_id", "group"),)
    assert guess_roles(table(device=["phone", "tablet", "laptop", "watch"] * 30, **rest)) == ()


def test_the_only_input_stays_one():
    assert guess_roles(table(n=np.arange(50), y=np.arange(50) ** 2)) == ()


@pytest.mark.parametrize("name", [name for name in samples() if name != "dna"])
def test_the_samples_have_neither_roles_nor_copies(name):
    data = open_sample(name)
    assert guess_roles(data) == ()
    assert copies_beyond_chance(data) is None


@pytest.mark.parametrize(
    ("file", "roles"),
    [
        ("parkinsons.csv", {"patient": "group"}),
        ("bikes.csv", {"dteday": "time"}),
        ("titanic.csv", {"PassengerId": "carried", "Name": "carried"}),
        ("churn.csv", {"customerID": "carried"}),
        ("cpu.with.vendor.arff", {}),
        ("hypothyroid.arff", {}),
    ],
)
def test_real_tables(file, roles):
    data = prepare(shared_data(file)).data
    assert dict(data.schema.roles) == roles
    assert copies_beyond_chance(data) is None


@settings(max_examples=25)
@given(SEEDS, st.sampled_from([0.2, 1.0]))
def test_copies_are_found(seed, share):
    random = np.random.default_rng(seed)
    data = table(**noise(random, 100), y=labels(random.random(100) < 0.5))
    rows = random.permutation(np.append(np.arange(100), np.arange(int(100 * share))))
    assert (rows[copies_beyond_chance(data.take(rows))] == rows).all()


@settings(max_examples=25)
@given(SEEDS, st.integers(1, 12), st.integers(2, 5), st.integers(100, 1000))
def test_answers_that_are_equal_by_chance_are_no_copies(seed, questions, choices, rows):
    random = np.random.default_rng(seed)
    mood = random.normal(size=rows)
    answers = {
        f"q{n}": np.clip((mood + random.normal(size=rows)).round() + 1, 0, choices - 1)
        for n in range(questions)
    }
    assert copies_beyond_chance(table(**answers, y=labels(mood > 0))) is None


def test_a_chosen_role_overrules_the_guess_and_follows_a_new_name():
    random = np.random.default_rng(0)
    data = table(id=np.arange(40), **noise(random, 40), y=labels(random.random(40) < 0.5))
    renaming = ["attribute.Rename -R id -N key"]
    assert prepare(data, renaming).data.schema.roles == (("key", "carried"),)
    for name in ("id", "key"):
        chosen = prepare(data, renaming, roles={name: "input", "m1": "carried"})
        assert [table.schema.roles for table in chosen.tables] == [(("m1", "carried"),)] * 2
    for roles, message in (
        ({"id": "boss"}, "no role"),
        ({"who": "group"}, "no attribute"),
        ({"y": "time"}, "date or"),
    ):
        with pytest.raises(WorkbenchError, match=message):
            prepare(data, roles=roles)


@pytest.mark.parametrize(
    ("count", "size", "telling", "others"), [(8, 40, 5, 0), (50, 6, 2, 18), (100, 2, 5, 0)]
)
def test_few_groups_few_telling_inputs_and_pairs_are_found(count, size, telling, others):
    random = np.random.default_rng(0)
    who = np.repeat(np.arange(count), size)
    inputs = {
        f"t{n}": random.normal(size=count)[who] + random.normal(0, 0.2, len(who)) for n in range(telling)
    }
    data = table(a=spelled(who, "word"), **inputs, **noise(random, len(who), others), y=labels(who % 2))
    assert guess_roles(data) == (("a", "group"),)


def test_long_serial_numbers_with_wide_gaps_are_carried():
    random = np.random.default_rng(0)
    serials = 10**7 + np.sort(random.choice(10**6, 200, replace=False))
    assert guess_roles(table(a=serials, **noise(random, 200), y=labels(np.arange(200) < 100))) == (
        ("a", "carried"),
    )


def test_copies_of_one_fine_measurement_are_found_and_repeated_ages_are_not():
    random = np.random.default_rng(0)
    answers = labels(np.tile(random.random(150) < 0.5, 2))
    assert copies_beyond_chance(table(x=np.tile(random.normal(size=150), 2), y=answers)) is not None
    assert copies_beyond_chance(table(x=random.integers(18, 90, 300), y=answers)) is None


def test_amid_hundreds_of_measurements_a_name_points_out_the_identifier():
    random = np.random.default_rng(0)
    columns = noise(random, 30, 300)
    columns = {("sample_id" if name == "m150" else name): values for name, values in columns.items()}
    data = table(**columns | {"sample_id": random.permutation(30)}, y=labels(np.arange(30) < 15))
    assert guess_roles(data) == (("sample_id", "carried"),)
