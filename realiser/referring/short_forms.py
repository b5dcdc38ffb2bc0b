"""What a named thing may be called once its name has been said: "Marsh", "the ferry"."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from corpora.graph import Graph, once_for_input, read_role
from grammars.english import kinds, phrasebook
from grammars.english.articles import DEFINITE
from grammars.english.kinds import EntityKind
from grammars.english.personal_names import surname_of
from grammars.english.sorts import Sort
from realiser.entries import NounPhrase
from realiser.planning.discourse import Discourse
from realiser.referring.profiles import Profiles


class ShortForms:
    """Gives those that the input supports, and that could be taken for nothing else in it."""

    def __init__(self, profiles: Profiles) -> None:
        self._profiles = profiles

    def of(self, variable: str, discourse: Discourse) -> NounPhrase | None:
        whole = discourse.whole
        profile = self._profiles.of(variable, whole)
        if profile.kind is EntityKind.PERSON:
            surname = self._surname(variable, whole)
            return NounPhrase(variable, surname, "sg", "") if surname else None
        said = profile.stated if variable in discourse.classed else ()
        noun = next(filter(None, map(kinds.describing_class, said)), "")
        noun = noun or kinds.describing_noun(whole.value(variable).short_text, profile.kind)
        if noun and self._bearers(whole)[noun] == 1 and noun != discourse.earlier[variable].word:
            return NounPhrase(variable, noun, "sg", DEFINITE)
        return None

    @once_for_input
    def _surname(self, variable: str, whole: Graph) -> str:
        name = whole.value(variable).short_text
        profile = self._profiles.of(variable, whole)
        if not (profile.is_sure or kinds.may_name_person(name) or kinds.ends_in_surname(name)):
            return ""  # it may be a band
        facts = whole.instances[variable].unsaid
        facts += tuple((each.relation, whole.value(each.object)) for each in whole.about(variable))
        stated = (value.text for r, value in facts if phrasebook.is_among(r, "surnames"))
        surname = next((each for each in stated if each in name), "") or surname_of(name)
        return surname if surname and self._bearers(whole)[surname.split()[-1]] == 1 else ""

    def _bearers(self, whole: Graph) -> Counter[str]:
        """How many things of the input each noun or surname could mean."""
        if self not in whole.memo:
            names = {whole.instances[v].type: set(self._names(v, whole)) for v in self._own(whole)}
            whole.memo[self] = Counter(each for own in names.values() for each in own)
        bearers: Counter[str] = whole.memo[self]
        return bearers

    @staticmethod
    def _own(whole: Graph) -> Iterator[str]:
        """The variables that are things, and not the class or another name of a thing."""
        for variable, each in whole.instances.items():
            if each.value.sort is not Sort.NAME:
                continue
            roles = map(read_role, whole.roles(variable))
            is_thing = any(is_subject or not _describes(r) for r, is_subject in roles)
            if is_thing and variable not in whole.groups and not each.is_reflexive:
                yield variable

    def _names(self, variable: str, whole: Graph) -> Iterator[str]:
        name = whole.value(variable).short_text
        yield from self._profiles.of(variable, whole).nouns
        yield kinds.head_noun(name)
        yield from (surname_of(name) or name).split()[-1:]
        yield name.partition(",")[0]


@lru_cache(maxsize=4096)
def _describes(relation: str) -> bool:
    lists = ("whole_names", "name_parts")
    return kinds.gives_class(relation) or any(phrasebook.is_among(relation, e) for e in lists)
