"""The slots that only a phrase about an event has, and the forms that such a phrase may take."""

from grammars.english import dictionary
from grammars.english.clauses import EVENT, OBJECT, SUBJECT, Words
from grammars.english.markers import POSSESSIVE
from grammars.english.words import AUXILIARIES, FUNCTION_WORDS
from tag.errors import KbtagError

# An object that is an event, as a clause, or as a verb phrase with or without its subject.
CLAUSE, DO, DOING, DOES, DOER = "{clause}", "{do}", "{doing}", "{does}", "{doer}"
VERB_PHRASES = (DO, DOING, DOES)
ROLE_SLOTS = frozenset((EVENT, CLAUSE, DOER, *VERB_PHRASES))
AS_SUBJECT, AS_OBJECT = (OBJECT, EVENT), (EVENT, OBJECT)
# "a long root", and "its root".
BEFORE_NOUN, OWNED = (OBJECT, SUBJECT), (SUBJECT, POSSESSIVE, OBJECT)


def check_role_phrase(tokens: Words) -> None:
    """Raises an error that says how to mend the row."""
    objects = [each for each in tokens if each in (OBJECT, CLAUSE, *VERB_PHRASES)]
    if len(objects) != 1:
        raise KbtagError(f"give {OBJECT} once, as in {EVENT} from {OBJECT}")
    if tokens.count(EVENT) + tokens.count(SUBJECT) > 1:
        raise KbtagError(f"{EVENT} is the subject; give it once, and leave {SUBJECT} out")
    if EVENT in tokens[1:] and tokens != AS_SUBJECT:
        raise KbtagError(
            f"begin with {EVENT}, as in {EVENT} from {OBJECT}; "
            f"for the verb's subject, write {OBJECT} {EVENT} and no more"
        )
    if tokens[0] == EVENT and (tokens[1] in AUXILIARIES or _is_third_person(tokens[1])):
        raise KbtagError(
            f'{EVENT} is the verb, so "{tokens[1]}" cannot follow it; '
            f"write what follows the verb, as in {EVENT} from {OBJECT}"
        )
    if tokens.count(DOER) > (objects[0] in (DO, DOING)):
        raise KbtagError(f"give {DOER} once, and only with {DO} or {DOING}")
    if all(each.startswith("{") for each in tokens) and tokens not in (AS_SUBJECT, AS_OBJECT):
        raise KbtagError(f"the phrase has no words; write one such as {EVENT} by {DOING}")


def _is_third_person(word: str) -> bool:
    return word not in FUNCTION_WORDS and dictionary.lemma_as(word, "VBZ") is not None
