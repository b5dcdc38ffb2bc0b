"""A record's references and category, under the keys that each corpus gives them."""

from collections.abc import Mapping

from corpora.jsonl.records import string_at
from corpora.scenario import Reference
from grammars.spelling import checked_text
from tag.errors import KbtagError, Location

_OWN_KEYS = ("texts", "text", "references", "reference", "sentence")
_OTHER_KEYS = (
    "annotations",
    "lexicalisations",
    "lex",
    "ref",
    "refs",
    "human_reference",
    "out",
    "gen_sentence",
)
_ANNOTATED = _OTHER_KEYS[:3]
TEXT_KEYS = (*_OWN_KEYS, *_OTHER_KEYS, "target")


def references_of(
    record: Mapping[str, object], location: Location, language: str
) -> list[Reference]:
    keys = [key for key in _OWN_KEYS if record.get(key)]
    keys = keys or [key for key in _OTHER_KEYS if _holds_texts(record, key)]
    if len(keys) > 1:
        message = f'both "{keys[0]}" and "{keys[1]}" are here; put every text under "texts"'
        raise KbtagError(message, location)
    texts = _texts(record, keys[0], location, language) if keys else []
    # GEM repeats its target among the references, which it leaves empty for training.
    if not texts or "triples" not in record:
        texts += [
            text for text in _texts(record, "target", location, language) if text not in texts
        ]
    return [Reference(text, location) for text in texts]


def category_of(record: Mapping[str, object], location: Location) -> str:
    """The record's category. For DART, that is the source of its texts."""
    if (category := string_at(record, "category", location)) or "tripleset" not in record:
        return category
    notes = [each for each in _items(record.get("annotations")) if isinstance(each, dict)]
    sources = [each.get("source") for each in notes] or _items(record.get("target_sources"))
    return "+".join(sorted({checked_text(each, "a source", location) for each in sources if each}))


def _holds_texts(record: Mapping[str, object], key: str) -> bool:
    """Whether the key has texts. Beside our own "triples", "annotations" may be any notes."""
    if key in _ANNOTATED and "triples" in record:
        items = _items(record.get(key))
        return any(isinstance(each, dict) and {"text", "lex"} & set(each) for each in items)
    return bool(record.get(key))


def _texts(record: Mapping[str, object], key: str, location: Location, language: str) -> list[str]:
    texts = []
    for item in _items(record.get(key)):
        if isinstance(item, dict) and key in _ANNOTATED:
            own = string_at(item, "lang", location) or language
            if own.lower().partition("-")[0] != language:
                continue
            if not {"text", "lex"} & set(item):
                raise KbtagError(f'an item of "{key}" has no "text" or "lex"; add one', location)
            item = item.get("text") or item.get("lex")
        if item is not None and (text := checked_text(item, f'an item of "{key}"', location)):
            texts.append(text)
    return texts


def _items(value: object) -> list[object]:
    """The value as a list of items. Hugging Face turns a list of objects into one of lists."""
    if isinstance(value, dict) and (lists := [v for v in value.values() if isinstance(v, list)]):
        return [
            {key: v[at] for key, v in value.items() if isinstance(v, list) and at < len(v)}
            for at in range(max(map(len, lists)))
        ]
    return value if isinstance(value, list) else [value]
