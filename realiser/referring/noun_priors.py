"""How likely each determiner and number is before a corpus or a text is heard."""

from collections.abc import Mapping

from corpora.graph import read_role
from grammars.english import articles
from grammars.english.countability import Countability
from grammars.english.events import rolebook
from grammars.english.events.relations import is_among
from grammars.model.statistics import NounForm

Distribution = Mapping[str, float]

FORMS = {
    form.key: form
    for form in (
        NounForm(articles.INDEFINITE, "sg"),
        NounForm(articles.DEFINITE, "sg"),
        NounForm(articles.BARE, "sg"),
        NounForm(articles.BARE, "pl"),
        NounForm(articles.DEFINITE, "pl"),
    )
}
INDEFINITE, DEFINITE, MASS, PLURAL, DEFINITE_PLURAL = FORMS
WITHOUT_DATA = {INDEFINITE: 0.35, DEFINITE: 0.25, MASS: 0.15, PLURAL: 0.2, DEFINITE_PLURAL: 0.05}
_BY_COUNTABILITY = {
    Countability.MASS: (0.03, 0.2, 0.7, 0.05, 0.02),
    Countability.SURROUNDING: (0.02, 0.35, 0.6, 0.02, 0.01),
    Countability.MANY: (0.05, 0.04, 0.01, 0.78, 0.12),
    Countability.DEFINITE: (0.08, 0.85, 0.01, 0.04, 0.02),
    Countability.DEFINITE_PLURAL: (0.04, 0.35, 0.01, 0.1, 0.5),
}
# How much likelier "the" is for a place, and for something new.
_KNOWN, _NEW = {DEFINITE: 2.5, DEFINITE_PLURAL: 2.5}, {DEFINITE: 0.05, DEFINITE_PLURAL: 0.05}


def of_noun(counted: Countability | None, overall: Distribution) -> Distribution:
    own = _BY_COUNTABILITY.get(counted) if counted else None
    return dict(zip(FORMS, own, strict=True)) if own else overall


def of_role(role: str, overall: Distribution) -> Distribution:
    """A place is taken as known, and a part or what an adjective describes as new."""
    relation, is_subject = read_role(role)
    is_known, is_new = (is_among(relation, each) for each in ("known_objects", "new_objects"))
    if is_subject:
        is_known, is_new = False, bool(rolebook.adjective_rank(relation))
    if not (is_known or is_new):
        return overall
    factors = _KNOWN if is_known else _NEW
    own = {form: each * factors.get(form, 1.0) for form, each in overall.items()}
    return {form: each / sum(own.values()) for form, each in own.items()}
