"""The names by which a text may call a label: "Alan B. Shepard" is also "Alan Shepard"."""

from dataclasses import dataclass
from functools import lru_cache

from grammars.english import markers, name_forms
from grammars.english.values import without_suffix
from grammars.english.words import FUNCTION_WORDS
from grammars.name_matching import Letters


@dataclass(frozen=True, slots=True)
class Variants:
    """A label's names, each as the key that `Letters` makes of it.

    For "Populous (company)", `full` is "populous" and `suffix` is "company".
    """

    text: str
    words: tuple[str, ...]
    full: str
    suffix: str
    partial: tuple[str, ...]
    unclassified: str  # "Dutch" for "Dutch language"
    joined: tuple[str, ...]  # "Leeds in England" for "Leeds, England"
    inflected: tuple[str, ...]
    acronym: str
    content: tuple[str, ...]
    openers: frozenset[str]  # the first word of each item, if it is a list
    is_proper: bool
    is_list: bool


@lru_cache(maxsize=65536)
def variants_of(label: str) -> Variants:
    text = without_suffix(label)
    letters = Letters(text)
    full = letters.key
    content = [at for at, word in enumerate(letters.words) if word not in FUNCTION_WORDS]
    capitalised = [at for at in content if letters.is_capitalised(at)]
    parts = text.split(", ") if name_forms.is_address(text) else [text]
    shorter = [", ".join(parts[:count]) for count in range(1, len(parts))]
    shorter += [f"{parts[0]} {parts[-1]}"] if len(parts) > 2 else []
    shorter += [name_forms.MIDDLE_INITIAL.sub("", text)]
    shorter += [bare] if len(bare := name_forms.OUTER_INITIALS.sub("", text)) > 3 else []
    shorter += [found[1]] if (found := name_forms.OF_PLACE.fullmatch(text)) else []
    joined = [text.replace(", ", f" {markers.LOCATIVE} ", count) for count in range(1, len(parts))]
    items = name_forms.LIST_MARK.split(text) if len(parts) == 1 else [text]
    has_acronym = len(capitalised) == len(content) > 1 and "," not in text and full.isalpha()
    return Variants(
        text=text,
        words=tuple(letters.words),
        full=full,
        suffix=Letters(label[len(text) :]).key,
        partial=_keys(shorter, full),
        unclassified="".join(_keys([name_forms.CLASSIFIER.sub("", text)], full)),
        joined=_keys(joined, full),
        inflected=name_forms.other_numbers(full) if len(full) > 2 and full[-1].isalpha() else (),
        acronym="".join(letters.words[at][0] for at in content) if has_acronym else "",
        content=tuple(dict.fromkeys(letters.words[at] for at in content)),
        openers=frozenset(word for item in items for word in Letters(item).words[:1]),
        is_proper=len(capitalised) > 1 and capitalised[-1] == content[-1],
        is_list=len(items) > 1,
    )


def _keys(texts: list[str], full: str) -> tuple[str, ...]:
    keys = dict.fromkeys(Letters(text).key for text in texts)
    return tuple(key for key in keys if key != full and len(key) > 2)
