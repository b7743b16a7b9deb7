"""Features of handwriting and sketches that were recorded as a pen moved."""

from workbench.data import Role
from workbench.language import tr, translated, trc
from workbench.plugins import (
    Choice,
    Dataset,
    Filter,
    FittedFilter,
    Integer,
    Kind,
    Objection,
    Progress,
    Schema,
    Text,
    WorkbenchError,
)
from workbench.plugins.ranges import ALL
from workbench.wording import either, listed, quoted

from ..columns import picked_inputs
from .fitted import (
    LONGEST_REACH,
    LONGEST_SIDE,
    MOST_POINTS,
    Bitmap,
    EveryPoint,
    PenMeasure,
    SpacedPoints,
    WholeDrawings,
)
from .source import PenSource, plain

_EVERY_POINT, _SPACED_POINTS, _BITMAP = "every point", "spaced points", "bitmap"


class PenColumn(Text):
    """An attribute's name, in any case. Left empty, it is the first of the `usual` names that the data has."""

    def __init__(self, flag: str, label: str, help: str, usual: list[str], kinds: list[Kind]) -> None:
        remark = tr("Left empty, it is the attribute {name}, if any.", name=quoted(usual[0]))
        super().__init__(flag, "", label, f"{help} {remark}")
        self.usual, self.kinds = usual, kinds

    def find(self, value: str, schema: Schema) -> str | None:
        # A drawing's number is often carried, or the group.
        inputs = [name for name in schema.names if name != schema.class_name]
        wanted = [plain(value)] if value else self.usual
        close = (name for word in wanted for name in inputs if plain(name) == word)
        return value if value in inputs else next(close, None)

    def require(self, value: str, schema: Schema) -> str | None:
        name = self.find(value, schema)
        if name is None and value:
            advice = tr(
                "Besides the class there are {names}.",
                names=listed([schema.names[j] for j in schema.inputs], 12),
            )
            raise WorkbenchError(
                tr(
                    "There is no attribute {value} for {label} ({flag}).",
                    value=quoted(value),
                    label=self.label,
                    flag=self.flag,
                ),
                advice,
            )
        if name is not None and schema[name].kind not in self.kinds:
            raise WorkbenchError(
                tr(
                    "{label} ({flag}) must be {kinds}, but {name} is {kind}.",
                    label=self.label,
                    flag=self.flag,
                    kinds=either([*map(translated, self.kinds)]),
                    name=quoted(name),
                    kind=translated(schema[name].kind),
                )
            )
        return name


class PenFeatures(Filter):
    name = "workbench.filters.unsupervised.attribute.PenFeatures"
    group = "New features"
    summary = tr(
        "Describes pen strokes by their direction and shape, or as a small picture, whatever their size."
    )
    paper = (
        "Jaeger, Manke, Reichert and Waibel (2001), Online handwriting recognition: the NPen++ recognizer."
    )

    output = Choice(
        "-O",
        _EVERY_POINT,
        tr("Output"),
        tr(
            "Features for every point; or one instance per drawing, with the features at evenly spaced points, "
            "or with the pixels of a bitmap."
        ),
        {_EVERY_POINT: "points", _SPACED_POINTS: "spaced", _BITMAP: "bitmap"},
    )
    points = Integer(
        "-N",
        8,
        trc("how many", "Points"),
        tr("How many points stand for each drawing."),
        low=2,
        high=MOST_POINTS,
        only_if=lambda plugin: plugin.output == _SPACED_POINTS,
    )
    side = Integer(
        "-B",
        8,
        tr("Bitmap size"),
        tr("Pixels along each side."),
        low=2,
        high=LONGEST_SIDE,
        only_if=lambda plugin: plugin.output == _BITMAP,
    )
    reach = Integer(
        "-V",
        2,
        tr("Vicinity"),
        tr("How many points on each side of a point make up its vicinity."),
        low=1,
        high=LONGEST_REACH,
        only_if=lambda plugin: plugin.output != _BITMAP,
    )
    x = PenColumn("-x", "X", tr("The pen's place from left to right."), ["x"], [Kind.NUMERIC])
    y = PenColumn("-y", "Y", tr("The pen's place up or down."), ["y"], [Kind.NUMERIC])
    time = PenColumn(
        "-time",
        tr("Time"),
        tr("It gives order and speed."),
        ["time", "t", "timestamp"],
        [Kind.NUMERIC, Kind.DATE],
    )
    pen = PenColumn(
        "-pen",
        tr("Pen"),
        tr("It is 0 or 'up' where the pen is lifted."),
        ["pen", "pendown", "penup"],
        [Kind.NUMERIC, Kind.NOMINAL],
    )
    drawing = PenColumn(
        "-drawing",
        tr("Drawing"),
        tr("With a row per point, it tells the drawings apart."),
        ["drawing", "drawingid"],
        [Kind.NUMERIC, Kind.NOMINAL, Kind.STRING, Kind.DATE],
    )

    def learns(self, schema: Schema) -> bool:
        return False

    def objection(self, schema: Schema) -> Objection | None:
        try:
            self._source(schema)
        except WorkbenchError as fault:
            return Objection(fault.message, fault.advice)
        return None

    def caution(self, schema: Schema, final: Schema) -> str:
        source = self._source(schema)
        is_grouped = source.drawing is not None and (
            source.drawing not in final or final.role(source.drawing) is Role.GROUP
        )
        if self.output != _EVERY_POINT or source.relation is not None or is_grouped:
            return ""
        return tr(
            "Each instance is one point of a drawing, and neighbouring points are nearly twins. The "
            "score is too good unless the test keeps drawings apart. Name the attribute that "
            "tells them apart under Drawing, and let it be the group."
        )

    def _source(self, schema: Schema) -> PenSource:
        own = PenFeatures
        tables = {name: schema[name].inner for name in picked_inputs(ALL, schema, Kind.RELATIONAL)}
        for relation, table in [*tables.items(), (None, schema)]:
            if table is None or not (own.x.find(self.x, table) and own.y.find(self.y, table)):
                continue
            x, y = str(own.x.require(self.x, table)), str(own.y.require(self.y, table))
            drawing = own.drawing.require(self.drawing, table) if relation is None else None
            if relation is None and drawing is None and self.output != _EVERY_POINT:
                raise WorkbenchError(
                    tr("PenFeatures needs to know which points belong to one drawing."),
                    tr("Name the attribute that says so under Drawing (-drawing)."),
                )
            time, pen = own.time.require(self.time, table), own.pen.require(self.pen, table)
            return PenSource(relation, x, y, time, pen, drawing)
        raise WorkbenchError(
            tr(
                "PenFeatures needs the pen's place in attributes called {names}, and neither may be the class.",
                names=listed([self.x or "x", self.y or "y"]),
            ),
            tr("Name the right ones under X (-x) and Y (-y). They may be inside a relational attribute."),
        )

    def fit(self, data: Dataset, progress: Progress) -> PenMeasure:
        source = self._source(data.schema)
        if self.output == _BITMAP:
            return Bitmap(source, self.side)
        if self.output == _SPACED_POINTS:
            return SpacedPoints(source, self.reach, self.points)
        return EveryPoint(source, self.reach)

    def apply(self, data: Dataset, progress: Progress) -> tuple[FittedFilter, Dataset]:
        fitted = self.fit(data, progress)
        if isinstance(fitted, WholeDrawings) and fitted.source.relation is None:
            return fitted, fitted.one_row_each(data)
        points, drawing = fitted.transform(data), fitted.source.drawing
        if drawing is not None:
            # Neighbouring points are nearly twins, so a test must keep a drawing on one side.
            points = points.with_roles({**dict(points.schema.roles), drawing: Role.GROUP})
        return fitted, points
