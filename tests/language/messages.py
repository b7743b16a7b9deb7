"""Brings the catalogues up to date with the source: `python -m tests.language.messages [NEW_LANGUAGE...]`"""

import io
import os
import re
import sys
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

# The resources and the plugins are read as the product reads them, so in its language.
if __name__ == "__main__":
    os.environ["WORKBENCH_LANGUAGE"] = "en"

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from tests.language.source import MARKERS, Source, is_marker, is_text, name_of
from tests.language.unmarked import modules_in
from workbench.assignments.shipped import shipped
from workbench.formats.samples import TEXTS, samples
from workbench.language import paragraphs
from workbench.language.catalogues import FORMULA, placeholders
from workbench.lessons.glossary import glossary
from workbench.lessons.texts import course
from workbench.locations import APPLICATION, resource
from workbench.plugins import Choice
from workbench.plugins.registry import registry

ROOT = Path(__file__).parents[2]
FOLDER = resource("languages")
GUIDE = ROOT / "docs" / "guide" / "getting-started.md"
_HEADER = f"# {APPLICATION}. These texts are model-translated; docs/translating.md says how to correct them."
# A date that moved would be a change in every refresh.
_BEGUN = datetime(2026, 12, 31, tzinfo=UTC)
_FORMULA_WORDS = re.compile(r"\\text\{[^}]*[A-Za-z]{2}")


@cache
def template():
    """Every text to translate, with its files and comments."""
    catalogue = Catalog(project=APPLICATION, fuzzy=False)
    for module in modules_in([ROOT / "workbench", ROOT / "ui", ROOT / "main.py"]):
        for context, text, comments in _marked(module.read_text("utf-8")):
            place = (module.relative_to(ROOT).as_posix(), None)
            catalogue.add(text, locations=[place], context=context, auto_comments=comments)
    for file, note, texts in (*_of_plugins(), *_of_resources()):
        for text in texts:
            if re.search("[A-Za-z]", FORMULA.sub("", text)) or _FORMULA_WORDS.search(text):
                catalogue.add(text, locations=[(file, None)], auto_comments=[note])
    for message in catalogue:
        # Babel takes "50% of" for a placeholder, and editors would then refuse translations without it.
        message.flags -= {"python-format", "python-brace-format"}
        names = placeholders(FORMULA.sub("", forms(message.id)[-1]))
        if names and all(name.partition(":")[0].isidentifier() for name in names):
            message.flags.add("python-brace-format")
    return catalogue


def forms(text):
    """A message's one text, or its singular and plurals."""
    return (text,) if isinstance(text, str) else tuple(text or ("",))


def read(language):
    file = FOLDER / f"{language}.po"
    return read_po(io.BytesIO(file.read_bytes())) if file.exists() else Catalog(locale=language)


def write(language, known):
    """Today's messages, with what the catalogue `known` has for them. The guide's first page is written too."""
    made = Catalog(
        locale=language,
        project=APPLICATION,
        version="1",
        header_comment=_HEADER,
        fuzzy=False,
        creation_date=_BEGUN,
        revision_date=_BEGUN,
        msgid_bugs_address=" ",
        last_translator="model-translated",
        language_team=" ",
    )
    made.mime_headers = [("Plural-Forms", known.plural_forms)]
    for message in filter(lambda message: message.id, template()):
        old = known.get(message.id, message.context)
        is_same = old is not None and forms(old.id) == forms(message.id)
        empty = ("",) * made.num_plurals if message.pluralizable else ""
        entry = made.add(
            message.id,
            old.string if is_same else empty,
            message.locations[:3],
            auto_comments=message.auto_comments[:3],
            user_comments=old.user_comments if is_same else (),
            context=message.context,
        )
        entry.flags = message.flags | ({"fuzzy"} if is_same and old.fuzzy else set())
    write_po(content := io.BytesIO(), made, width=0, include_lineno=False)
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{language}.po").write_bytes(re.sub(rb'"Generated-By: .*\n', b"", content.getvalue()))
    if (page := guide_in(made)) != GUIDE.read_text("utf-8"):
        GUIDE.with_suffix(f".{language}.md").write_text(page, "utf-8", newline="\n")


def guide_in(catalogue):
    found = ((text, catalogue.get(text)) for text in paragraphs(GUIDE.read_text("utf-8")))
    return (
        "\n\n".join(each.string if each and each.string and not each.fuzzy else text for text, each in found)
        + "\n"
    )


def _marked(code):
    """By the syntax tree, since before Python 3.12 Babel's own extractor misses calls inside f-strings."""
    source = Source(code)
    for call in sorted(filter(is_marker, source.nodes), key=lambda call: (call.lineno, call.col_offset)):
        literals = call.args[: MARKERS[name_of(call)]]
        if all(map(is_text, literals)):
            texts = [literal.value for literal in literals]
            context = texts.pop(0) if name_of(call) == "trc" else None
            above = source.lines[call.lineno - 2].decode().strip()
            comments = [above.removeprefix("# ")] if above.startswith("# Translators:") else []
            yield context, tuple(texts) if len(texts) > 1 else texts[0], comments


def _of_plugins():
    for plugin in registry().plugins():
        if plugin.__module__.startswith("workbench."):
            file = Path(sys.modules[plugin.__module__].__file__).relative_to(ROOT).as_posix()
            yield file, "A group of algorithms", [plugin.group]
            for option in plugin.options().values():
                if isinstance(option, Choice):
                    yield file, f"A value of the option {option.label}", option.choices


def _of_resources():
    for lesson in course().values():
        file = f"resources/lessons/{lesson.name}.md"
        yield file, "A lesson's title and question", [lesson.title, lesson.question]
        yield file, "A lesson's text", [*paragraphs(lesson.body), *lesson.walk.values()]
        yield file, "A thing to try", [trial.text for trial in lesson.trials]
        for question in lesson.questions:
            answers = (text for each in question.answers for text in (each.text, each.feedback))
            yield file, "A question, then each answer and its feedback", [question.text, *answers]
    for each in shipped().values():
        texts = [each.head["title"], each.head["summary"], *paragraphs(each.body)]
        texts += [
            t for asked in each.head["ask"] for t in (asked["text"], *asked.get("choices", ()), asked["why"])
        ]
        yield f"resources/assignments/{each.name}.md", "An assignment", texts
    for term in glossary():
        yield "resources/glossary.toml", f"The glossary, on {term.name}", [*term.english, term.meaning]
    for sample in samples().values():
        texts = [getattr(sample, field) for field in TEXTS]
        yield "resources/samples/catalogue.toml", f"The sample {sample.name}", texts
    for page in (resource("first-steps.md"), GUIDE):
        yield page.relative_to(ROOT).as_posix(), "Markdown", paragraphs(page.read_text("utf-8"))


if __name__ == "__main__":
    for language in sorted({*(file.stem for file in FOLDER.glob("*.po")), *sys.argv[1:]}):
        write(language, read(language))
        left = sum(each.fuzzy or not all(forms(each.string)) for each in read(language) if each.id)
        print(f"{language}: {left} to translate")
