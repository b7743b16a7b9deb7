"""Gathers every text to translate into a template: `python -m tests.language.messages workbench.pot`"""

import re
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from tests.language.source import MARKERS, Source, is_marker, is_text, name_of
from tests.language.unmarked import modules_in
from workbench.assignments.shipped import shipped
from workbench.formats.samples import TEXTS, samples
from workbench.language import DOMAIN, paragraphs
from workbench.lessons.formulas import FORMULA
from workbench.lessons.glossary import glossary
from workbench.lessons.texts import PARTS, course
from workbench.locations import APPLICATION, resource
from workbench.plugins import Choice
from workbench.plugins.registry import registry

ROOT = Path(__file__).parents[2]


def template():
    """Run it in English, since it reads the resources and the plugins as the product does."""
    catalogue = Catalog(domain=DOMAIN, project=APPLICATION, fuzzy=False)
    for module in modules_in([ROOT / "workbench", ROOT / "ui", ROOT / "main.py"]):
        for line, context, text in _marked(module.read_text("utf-8")):
            catalogue.add(text, locations=[(module.relative_to(ROOT).as_posix(), line)], context=context)
    for note, texts in (*_of_plugins(), *_of_resources()):
        for text in texts:
            if re.search("[A-Za-z]", FORMULA.sub("", text)):
                catalogue.add(text, auto_comments=[note])
    for message in catalogue:
        # Babel takes "50% of" for a placeholder, and editors would then refuse translations without it.
        message.flags.discard("python-format")
    return catalogue


def _marked(code):
    """By the syntax tree, since before Python 3.12 Babel's own extractor misses calls inside f-strings."""
    for call in filter(is_marker, Source(code).nodes):
        literals = call.args[: MARKERS[name_of(call)]]
        if all(map(is_text, literals)):
            texts = [literal.value for literal in literals]
            context = texts.pop(0) if name_of(call) == "trc" else None
            yield call.lineno, context, tuple(texts) if len(texts) > 1 else texts[0]


def _of_plugins():
    for plugin in registry().plugins():
        yield "A group of algorithms", [plugin.group]
        for option in plugin.options().values():
            if isinstance(option, Choice):
                yield f"A value of the option {option.label}", option.choices


def _of_resources():
    yield "A part of the course", PARTS
    for lesson in course().values():
        texts = [lesson.title, lesson.question, *paragraphs(lesson.body), *lesson.walk.values()]
        texts += [trial.text for trial in lesson.trials]
        for question in lesson.questions:
            texts += [
                question.text,
                *(text for each in question.answers for text in (each.text, each.feedback)),
            ]
        yield f"The lesson {lesson.name}. Keep formulas, and what follows the # of a link.", texts
    for each in shipped().values():
        texts = [each.head["title"], each.head["summary"], *paragraphs(each.body)]
        texts += [
            t for asked in each.head["ask"] for t in (asked["text"], *asked.get("choices", ()), asked["why"])
        ]
        yield f"The assignment {each.name}. Keep formulas, and what follows the # of a link.", texts
    for term in glossary():
        yield f"The glossary, on {term.name}", [*term.english, term.meaning]
    for sample in samples().values():
        yield f"The sample {sample.name}", [getattr(sample, field) for field in TEXTS]
    yield "First steps", paragraphs(resource("first-steps.md").read_text("utf-8"))


if __name__ == "__main__":
    with Path(sys.argv[1]).open("wb") as file:
        write_po(file, template())
