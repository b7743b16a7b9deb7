"""The jobs that draw a report. They run in a worker or a command's process, never in the window's."""

from collections.abc import Collection, Sequence
from pathlib import Path

from workbench.export.outline import Drawn, Outline, draw_parts
from workbench.export.page import html_page
from workbench.export.parts import Reported
from workbench.export.plan import Plan
from workbench.formats.files import replacing_file
from workbench.plugins import Progress

from ..garbage import collected_afterwards
from .pdf import pdf_document


@collected_afterwards()
def write_report(items: Sequence[Reported], plan: Plan, path: Path, progress: Progress) -> Path:
    """As PDF if the name ends so, and else as HTML."""
    from .studio import Studio

    outline, is_pdf = Outline(items, plan), path.suffix.lower() == ".pdf"
    drawing = 0.7 if is_pdf else 1.0
    blocks = [*outline.blocks(draw_parts(outline.to_draw, Studio(), progress.between(0, drawing)))]
    content = pdf_document(blocks, progress.between(drawing, 1)) if is_pdf else html_page(blocks).encode()
    with replacing_file(path) as stream:
        stream.write(content)
    return path


@collected_afterwards()
def draw_missing(items: Sequence[Reported], plan: Plan, known: Collection[str], progress: Progress) -> Drawn:
    """For a preview, which has the `known` parts already."""
    from .studio import Studio

    return draw_parts(
        [part for part in Outline(items, plan).to_draw if part.key not in known], Studio(), progress
    )
