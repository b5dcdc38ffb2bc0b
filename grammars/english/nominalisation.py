"""Guesses at the verb behind a nominalisation, and back. A vocabulary picks among them."""

from functools import lru_cache

from grammars.english.morphology import conjugate, verb_lemmas

# A noun's ending, and the verb endings that it may stand for, the commonest first.
_ENDINGS = (
    ("ification", ("ify",)),
    ("plication", ("plicate", "ply")),
    ("ization", ("ize",)),
    ("isation", ("ise",)),
    ("ormation", ("orm",)),
    ("ortation", ("ort",)),
    ("entation", ("ent",)),
    ("rvation", ("rve",)),
    ("ation", ("ate", "e", "")),
    ("duction", ("duce", "duct")),
    ("struction", ("struct", "stroy")),
    ("orption", ("orb",)),
    ("cription", ("cribe",)),
    ("ception", ("ceive", "cept")),
    ("umption", ("ume",)),
    ("osition", ("ose", "osit")),
    ("olution", ("olve", "ollute")),
    ("gnition", ("gnite", "gnize")),
    ("ition", ("it", "", "e")),
    ("etion", ("ete",)),
    ("ution", ("ute",)),
    ("otion", ("ote", "ove")),
    ("tion", ("t", "te")),
    ("mission", ("mit",)),
    ("ssion", ("ss",)),
    ("version", ("vert",)),
    ("pulsion", ("pel",)),
    ("nsion", ("nd",)),
    ("fusion", ("fuse",)),
    ("esion", ("ere",)),
    ("sion", ("de", "se")),
    ("tenance", ("tain",)),
    ("ysis", ("yze", "yse")),
    ("esis", ("esize", "esise")),
    ("ment", ("",)),
    ("ance", ("", "e")),
    ("ence", ("", "e")),
    ("age", ("", "e")),
    ("sal", ("se",)),
    ("val", ("ve",)),
    ("ure", ("e", "")),
    ("wth", ("w",)),
    ("very", ("ver",)),
)
_PREFIXED_PARTICLES = ("up", "out", "in", "down")
_SEPARABLE_VERBS = ("take", "flow", "put")


@lru_cache(maxsize=65536)
def verbs_behind(noun: str) -> tuple[str, ...]:
    """Verbs that the word may be derived from; none if it has no such ending."""
    for particle in _PREFIXED_PARTICLES:
        if noun.startswith(particle) and noun.removeprefix(particle) in _SEPARABLE_VERBS:
            return (f"{noun.removeprefix(particle)} {particle}",)
    if noun.endswith("ing"):
        return verb_lemmas(noun)[:-1]
    guesses = (
        noun.removesuffix(ending) + verb_ending
        for ending, verb_endings in _ENDINGS
        if noun.endswith(ending)
        for verb_ending in verb_endings
    )
    return tuple(guess for guess in dict.fromkeys(guesses) if len(guess) > 2)


def nominalisations(verb: str) -> tuple[str, ...]:
    """Nouns that may name the verb's action. The last, its gerund, always does."""
    head, _, particle = verb.partition(" ")
    gerund = conjugate(verb, "VBG")
    if particle:
        return (particle + head, gerund)
    derived = (
        verb.removesuffix(verb_ending) + ending
        for ending, verb_endings in _ENDINGS
        for verb_ending in verb_endings
        if verb.endswith(verb_ending)
    )
    return tuple(dict.fromkeys((*derived, verb, gerund)))
