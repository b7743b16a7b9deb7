"""Qt's own texts, numbers and fonts, in the language of the process."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFont, QFontDatabase, QFontInfo, QFontMetrics, QGuiApplication

from workbench.language.choice import speaks_english, spoken

# English on purpose: fonts' names. Left alone, a system that is not Chinese may draw the Japanese forms.
_CHINESE_FONTS = (
    "Microsoft YaHei UI",
    "PingFang SC",
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "WenQuanYi Micro Hei",
)


def prepare_for_language(application: QCoreApplication) -> None:
    if speaks_english():
        return
    language, territory = spoken()
    QLocale.setDefault(QLocale(f"{language}_{territory}" if territory and "_" not in language else language))
    texts = QTranslator(application)
    if texts.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        application.installTranslator(texts)
    if language == "zh_CN":
        for font in (QGuiApplication.font(), QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)):
            QFont.insertSubstitutions(font.family(), [QFontInfo(font).family(), *_CHINESE_FONTS])


def can_draw(text: str) -> bool:
    metrics = QFontMetrics(QGuiApplication.font())
    return all(metrics.inFontUcs4(ord(each)) for each in text)
