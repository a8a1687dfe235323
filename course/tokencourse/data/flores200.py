"""Reading a user's own copy of FLORES-200: a file for each language and split, with one sentence a line."""

from collections import Counter
from functools import cache
from pathlib import Path

from tokencourse.data import textfiles
from tokencourse.errors import CourseError

ENGLISH = "eng_Latn"
SPLITS = ("dev", "devtest")
# Babel has the other names. It lacks these, or has another than the one that `parallel.demo` is keyed by.
OWN_NAMES = {
    "acm": "Mesopotamian Arabic", "acq": "Ta'izzi-Adeni Arabic", "ajp": "South Levantine Arabic",
    "apc": "North Levantine Arabic", "azb": "South Azerbaijani", "ben": "Bengali", "cjk": "Chokwe",
    "ckb": "Central Kurdish (Sorani)", "fuv": "Nigerian Fulfulde", "hne": "Chhattisgarhi", "ilo": "Ilocano",
    "kac": "Jingpho", "kbp": "Kabiye", "kmr": "Northern Kurdish", "kon": "Kikongo", "lua": "Luba-Kasai",
    "mni": "Meitei", "mri": "Maori", "nob": "Norwegian Bokmal", "pbt": "Pashto", "quy": "Quechua", "taq": "Tamasheq",
    "tgl": "Tagalog", "twi": "Twi", "tzm": "Tamazight", "zho_Hans": "Simplified Chinese",
    "zho_Hant": "Traditional Chinese",
}  # fmt: skip


@cache
def _english_names() -> dict[str, str]:
    from babel.core import Locale

    return dict(Locale("en").languages) | OWN_NAMES


def language_name(code: str) -> str:
    """The English name of a code such as `hin_Deva`, or the code itself if it has none."""
    from babel.core import get_global

    language = code.partition("_")[0]
    # Babel knows most languages by two letters, and its aliases lead there from three.
    alias = get_global("language_aliases").get(language, language)
    known = _english_names()
    for key in (code, language, alias, alias.partition("_")[0]):
        if key in known:
            return known[key]
    return code


def _english_files(flores: str | Path) -> list[Path]:
    """The English file of each split. The folder may be the data set's own, the one above it, or one split's."""
    root = Path(flores).expanduser()
    found = []
    for split in SPLITS:
        for folder in (root, root / split, root / "flores200_dataset" / split):
            file = folder / f"{ENGLISH}.{split}"
            if file.is_file():
                found.append(file)
                break
    if not found:
        raise CourseError(
            f"{root.absolute()} does not hold FLORES-200. Name the unpacked folder, "
            f"which has dev/{ENGLISH}.dev and devtest/{ENGLISH}.devtest in it."
        )
    return found


def languages(flores: str | Path) -> dict[str, str]:
    """The languages that every split has. One that comes in two scripts is named with its script."""
    splits = []
    for english in _english_files(flores):
        splits.append({file.stem for file in english.parent.glob(f"[!.]*{english.suffix}")})
    codes = set.intersection(*splits) - {ENGLISH}
    names = {code: language_name(code) for code in codes}
    uses = Counter(names.values())
    for code, name in names.items():
        if uses[name] > 1:
            names[code] = f"{name} ({code.partition('_')[2]})"
    return dict(sorted(names.items(), key=lambda item: item[1]))


def _sentences(file: Path) -> list[str]:
    # Not splitlines, which also cuts at characters that can stand inside a sentence.
    return textfiles.read(file, "utf-8").removesuffix("\n").split("\n")


def pairs(code: str, flores: str | Path) -> tuple[list[str], list[str]]:
    english: list[str] = []
    other: list[str] = []
    for file in _english_files(flores):
        ours = _sentences(file)
        theirs = _sentences(file.with_stem(code))
        if len(ours) != len(theirs):
            raise CourseError(
                f"{code}{file.suffix} has {len(theirs):,} lines but {file.name} has {len(ours):,}, "
                "so they are not translations line for line. Unpack FLORES-200 again."
            )
        english += ours
        other += theirs
    return english, other
