import numpy as np
import pytest

from tests.tables import arff, shared_data, table
from workbench import classify, open_sample, prepare
from workbench.evaluation.health import check_health

ROWS = 120
RANDOM = np.random.default_rng(0)
HEIGHTS, WEIGHTS = (
    RANDOM.normal(170, 10, ROWS).round(2).tolist(),
    RANDOM.normal(70, 9, ROWS).round(2).tolist(),
)
ANSWERS = RANDOM.choice(["yes", "no"], ROWS).tolist()
AMOUNTS = RANDOM.uniform(1, 99, ROWS).round(3)


def people(answer=ANSWERS, **columns):
    return table(**{"height": HEIGHTS, "weight": WEIGHTS, **columns}, answer=answer)


def kinds(data):
    return [finding.kind for finding in check_health(data)]


FAULTS = {
    "row number": ("identifier", people(n=range(1, ROWS + 1)), ["n"]),
    "named key": ("identifier", people(customerID=RANDOM.permutation(9999)[:ROWS]), ["customerID"]),
    "tags": ("identifier", people(**{"it's, 1": [f"T{n}" for n in range(ROWS)]}), ["it's, 1"]),
    "codes": ("class codes", people(answer=RANDOM.integers(0, 2, ROWS)), ["answer"]),
    "constant": ("constant", people(**{"2": [3] * ROWS, "none": [None] * ROWS}), ["2", "none"]),
    "gaps": ("missing", people(age=[None] * 100 + HEIGHTS[:20]), ["age"]),
    "copies": ("duplicates", people().take([*range(ROWS), *range(20)]), []),
    "spellings": ("spelling", people(town=["New York", "new york", "NewYork", "Rome"] * 30), ["town"]),
    "class spellings": ("spelling", people(answer=["Yes", *ANSWERS[1:]]), ["answer"]),
    "stray": ("stray", people(weight=["twelve", *map(str, WEIGHTS[1:])]), ["weight"]),
    "choices": ("choices", people(pets=["Dog;", "Cat;Dog;", "Cat;", "Fish;Cat;"] * 30), ["pets"]),
    "rare": ("rare class", people(answer=["no"] * 115 + ["yes"] * 5), ["answer"]),
    "slip": ("outliers", people(height=[1700, *HEIGHTS[1:]]), ["height"]),
    "code for missing": ("missing_code", people(weight=[-999, -999, *WEIGHTS[2:]]), ["weight"]),
    "label leak": ("giveaway", people(refund=[answer[0] for answer in ANSWERS]), ["refund"]),
    "number leak": ("giveaway", people(paid=AMOUNTS * np.equal(ANSWERS, "yes")), ["paid"]),
    "amount leak": ("giveaway", people(answer=AMOUNTS, logged=np.log(AMOUNTS)), ["logged"]),
}


@pytest.mark.parametrize(("kind", "data", "names"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_found_and_its_fix_mends_it(kind, data, names):
    (finding,) = (found for found in check_health(data) if found.kind == kind)
    assert list(finding.attributes) == names
    assert finding.title and finding.button and finding.text.endswith(".")
    assert kinds(prepare(data, [finding.fix]).data) == []


@pytest.mark.parametrize(
    "data",
    [
        people(),
        people(year=range(1900, 1900 + ROWS)),
        people(doors=["2", "3", "4", "5more"] * 30),
        people(postcode=["unknown", *(f"0{n % 30}00" for n in range(1, ROWS))]),
        people(income=np.exp(np.linspace(0, 4, ROWS) ** 1.5)),
        people(town=["Paris, France", "Lyon, France", "Rome, Italy", "Monaco"] * 30),
        people(agrees=["Yes, always", "Yes, often", "No, never", "No"] * 30),
        people(smokes=[1] * 3 + [0] * 117),
        people().with_class(None),
        people().take([0]),
        people().take([]),
    ],
)
def test_ordinary_data_raises_nothing(data):
    assert kinds(data) == []


@pytest.mark.parametrize(
    "name", ["iris", "weather.nominal", "weather.numeric", "contact-lenses", "vote", "credit-g"]
)
def test_clean_samples_raise_nothing(name):
    assert kinds(open_sample(name)) == []


@pytest.mark.parametrize("name", ["supermarket", "labor", "soybean", "glass", "ionosphere", "cpu"])
def test_other_samples_get_a_few_hints_at_most(name):
    data = open_sample(name)
    findings = check_health(data)
    assert len(findings) <= 2
    for finding in findings:
        assert not finding.warning
        assert finding.kind not in kinds(prepare(data, [finding.fix]).data)


def test_warnings_come_first():
    findings = check_health(people(same=[1] * ROWS, id=range(ROWS)))
    assert [(finding.kind, finding.warning) for finding in findings] == [
        ("identifier", True),
        ("constant", False),
    ]


def test_sentences_are_no_identifier_and_a_stray_word_is_found_in_text():
    rows = "\n".join(f"'this is message number {n} of all', {n * 1.5 if n else 'oops'}, a" for n in range(30))
    data = arff(
        f"@relation r\n@attribute text string\n@attribute n string\n@attribute c {{a}}\n@data\n{rows}"
    )
    assert [(finding.kind, finding.attributes) for finding in check_health(data)] == [("stray", ("n",))]


def test_faults_are_found_beyond_the_sample():
    random = np.random.default_rng(1)
    values, fraud = random.normal(size=50_000), np.arange(50_000) % 1000 == 7
    values[31_234] = 500
    data = table(
        x=values,
        y=random.normal(size=50_000),
        nearly=np.arange(50_000) == 777,
        blocked=fraud,
        answer=np.where(fraud, "fraud", "fine"),
    )
    assert [(finding.kind, finding.attributes) for finding in check_health(data)] == [
        ("giveaway", ("blocked",)),
        ("rare class", ("answer",)),
        ("outliers", ("x",)),
    ]


def test_the_fixes_lead_from_titanic_to_a_sensible_tree():
    prepared = prepare(shared_data("titanic.csv"), class_name="Survived")
    while findings := check_health(prepared.data):
        prepared = prepared.adding(findings[0].fix)
    assert prepared.data.schema.role("PassengerId") == "carried"
    result = classify(prepared, "J48")
    assert result.metrics.accuracy > 78
    assert result.model.learner.describe().split("\n\n")[1].startswith("Sex")
