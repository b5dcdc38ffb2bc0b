"""Which entities and predicates of the inputs the user wants said."""

import logging
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from corpora.omissions import OPTIONAL, Reason, listed
from corpora.scenario import Scenario, Unreadable, relations_to
from grammars.spelling import local_name
from tag.errors import KbtagError, Location

Names = str | Iterable[str]
_log = logging.getLogger("kbtag")


class Choice:
    """The entities and predicates that the user wants said.

    A name is an IRI, a prefixed or local name, or a label, in any letter case. `only` and `exclude`
    narrow the predicates. `include` adds those that are left out by default, by name or as
    "identifiers", "media", "annotations" or "housekeeping". `subject` is the heading of a table's
    column of subjects. `language` is that of the texts to read, and of the names that templates
    need. It remembers which names were found.
    """

    def __init__(
        self,
        entities: Names = (),
        only: Names = (),
        include: Names = (),
        exclude: Names = (),
        subject: str | None = None,
        language: str | None = None,
    ) -> None:
        self.language = bare_language(language)
        self._subject, self._has_table = subject, False
        self._entities, self._only, self._include, self._exclude = (
            (each,) if isinstance(each, str) else tuple(map(str, each))
            for each in (entities, only, include, exclude)
        )
        self._found: set[str] = set(OPTIONAL)

    def __bool__(self) -> bool:
        return (
            bool(self._entities or self._only or self._include or self._exclude)
            or self._subject is not None
            or self.language is not None
        )

    @property
    def has_entities(self) -> bool:
        return bool(self._entities)

    @property
    def drops_predicates(self) -> bool:
        return bool(self._only or self._exclude)

    def subject_among(self, headings: Sequence[str], place: Location) -> int | None:
        """The place of the column that the user has named, if they have named one."""
        if self._subject is None:
            return None
        self._has_table, keys = True, list(map(name_key, headings))
        for key in (name_key(self._subject), name_key(self._subject).removesuffix("label")):
            if key in keys:
                return keys.index(key)
        known = ", ".join(map(repr, filter(None, headings)))
        raise KbtagError(f"no column is headed {self._subject!r}; there are {known}", place)

    def names_entity(self, iri: str, label: str) -> bool:
        """As `wants_entity`, but the name does not count as found."""
        return not self._entities or any(_matches(each, iri, label) for each in self._entities)

    def wants_entity(self, iri: str, label: str) -> bool:
        return not self._entities or self._has(self._entities, iri, label)

    def refusal(
        self,
        iri: str,
        label: str,
        default: Reason | None = None,
        through: Iterable[tuple[str, str]] = (),
    ) -> Reason | None:
        """Why a predicate is left out, if it is. `default` is why it would be with no choice.

        To choose one of the predicates `through` which it is reached is to choose it.
        """
        if not (self._only or self._include or self._exclude):
            return default
        path = ((iri, label), *through)
        is_chosen, is_added, is_excluded = (
            sum(self._has(names, *each) for each in path)
            for names in (self._only, self._include, self._exclude)
        )
        if is_excluded or (self._only and not is_chosen and not is_added):
            return Reason.EXCLUDED
        return None if is_chosen or is_added or default in self._include else default

    def applied(self, scenario: Scenario | Unreadable) -> Scenario | Unreadable | None:
        """The scenario narrowed to the chosen facts, or None if its entities are not wanted."""
        if isinstance(scenario, Unreadable):
            return scenario
        subjects = dict.fromkeys(each.subject for each in scenario.triples)
        wanted = [e for e in subjects if self.wants_entity(e, scenario.instances[e].type)]
        if self._entities and not wanted:
            return None
        if not (self._only or self._include or self._exclude):
            return scenario
        kept = tuple(t for t in scenario.triples if not self.refusal(t.relation, t.relation))
        if scenario.triples and not kept:
            message = "every fact of this input is excluded; choose more predicates"
            return Unreadable(scenario.id, KbtagError(message, scenario.location))
        gone = Counter((Reason.EXCLUDED, t.relation) for t in set(scenario.triples) - set(kept))
        instances = {variable: scenario.instances[variable] for variable in relations_to(kept)}
        return replace(
            scenario, triples=kept, instances=instances, left_out=scenario.left_out + listed(gone)
        )

    def check(self) -> None:
        """Once all inputs are read, tells of each name that nothing had."""
        if missing := [each for each in self._entities if each not in self._found]:
            raise KbtagError(f"no input is about {missing[0]!r}; give a subject's IRI or its label")
        if self._subject is not None and not self._has_table:
            _log.warning("no input is a table, so the subject %r is not used", self._subject)
        for each in (*self._only, *self._include, *self._exclude):
            if each not in self._found:
                _log.warning("no input has the predicate %r; give its IRI or its label", each)

    def _has(self, names: tuple[str, ...], iri: str, label: str) -> bool:
        matching = [each for each in names if _matches(each, iri, label)]
        self._found.update(matching)
        return bool(matching)


def _matches(name: str, iri: str, label: str) -> bool:
    name, own = name.strip().strip("<>"), local_name(iri)
    if "://" in name:  # Wikidata has several IRIs for one property
        return name == iri or bool(re.fullmatch(r"[PQ]\d+", own) and local_name(name) == own)
    return (
        name_key(name) == name_key(label)
        or name_key(name.rpartition(":")[2]) == name_key(own) != ""
    )


def name_key(name: str) -> str:
    """The same for a name in any letter case, and with any separators."""
    return re.sub(r"[\s_-]", "", name).casefold()


def bare_language(tag: str | None) -> str | None:
    """A language's tag without its region: "en" for `en_GB`."""
    return tag and tag.replace("_", "-").lower().partition("-")[0]
