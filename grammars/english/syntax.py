"""Classes of English words that the rules about trees ask for. See `word_lists/syntax.toml`."""

from functools import partial

from grammars.english.lists import word_list, word_set, word_table

_words = partial(word_set, "syntax")

PERFECT_AUXILIARIES = _words("perfect_auxiliaries")
PAST_COPULAS = _words("past_copulas")
VERB_HELPERS = _words("verb_helpers")
NAMING_VERBS = _words("naming_verbs")
LIST_SEPARATORS = _words("list_separators")
CONJUNCT_JOINTS = _words("conjunct_joints")
CLAUSE_OPENERS = _words("clause_openers")
PREPOSITIONAL_SUBORDINATORS = _words("prepositional_subordinators")
DISCOURSE_WORDS = _words("discourse_words")
ARGUMENT_PREPOSITIONS = _words("argument_prepositions")
ATTRIBUTIVE_PREPOSITIONS = _words("attributive_prepositions")
TELLING_PREPOSITIONS = _words("telling_prepositions")
PLACE_PREPOSITIONS = _words("place_prepositions")
CONTAINING_PREPOSITIONS = PLACE_PREPOSITIONS | {"within"}
AGREEING_PRONOUNS = _words("agreeing_pronouns")
ANAPHORS = _words("anaphors")
NON_PERSONAL_PRONOUNS = _words("non_personal_pronouns")
SINGULAR_PRONOUNS = word_list("syntax", "singular_pronouns")
HUMAN_SUBJECTS = frozenset(SINGULAR_PRONOUNS) - NON_PERSONAL_PRONOUNS
CLOSING_TOKENS = _words("closing_tokens")
OPENING_TOKENS = _words("opening_tokens")
OPENING_QUOTES, CLOSING_QUOTES = _words("opening_quotes"), _words("closing_quotes")
CURRENCY_SIGNS = _words("currency_signs")
POSSESSIVE_MARKS = _words("possessive_marks")

COPULA_NUMBERS = word_table("syntax", "copula_numbers")
NEUTRAL_FORMS = word_table("syntax", "neutral_forms")
RELATION_STAND_INS = word_table("syntax", "relation_stand_ins")
