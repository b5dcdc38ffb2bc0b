"""Writes scenarios for tests in one line each."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import kbtag
from corpora.phrase import Phrase
from corpora.scenario import Instance, Kind, Reference, Scenario, Triple
from grammars.english.morphology import singular
from tag.errors import Location

HERE = Location("test", 1)


def phrase(text):
    stack = [[]]
    for token in re.findall(r"[()]|[^\s()]+", text):
        if token == "(":
            stack.append([])
        elif token == ")":
            label, *rest = stack.pop()
            is_leaf = isinstance(rest[0], str)
            stack[-1].append(Phrase(label, word=rest[0]) if is_leaf else Phrase(label, tuple(rest)))
        else:
            stack[-1].append(token)
    return stack[0][0]


def instance(variable):
    """`Lift!` is an event, `Size?` a property and `"big"` a text; `Pump2` is a second Pump."""
    if variable.startswith('"'):
        return Instance(variable.strip('"'), variable.strip('"'), Kind.TEXT)
    kind = {"!": Kind.EVENT, "?": Kind.PROPERTY}.get(variable[-1], Kind.ENTITY)
    label = variable.rstrip("!?0123456789")
    return Instance(label, label, kind)


def scenario(facts, tree=None, name="case", text=None):
    """`facts` are triples such as `Lift! agent Pump; Lift! object Water`."""
    triples = tuple(Triple(*fact.split(maxsplit=2)) for fact in map(str.strip, facts.split(";")))
    variables = [end for triple in triples for end in (triple.subject, triple.object)]
    references = (Reference(text, HERE),) if text else ()
    if tree:
        parse = phrase(tree)
        references = (Reference(" ".join(leaf.word for leaf in parse.leaves()), HERE, (parse,)),)
    return Scenario(name, triples, {each: instance(each) for each in variables}, HERE, references)


def as_read(facts):
    """As a `.trip` file without types gives `Lift1 agent Pump2 ;; Pump2 size "big"`."""
    rows = " ".join(f"({each.strip()})" for each in facts.split(";;"))
    with TemporaryDirectory() as folder:
        path = Path(folder, "case.trip")
        path.write_text(f"(KBGEN-INPUT :TRIPLES ({rows}))", "utf-8")
        return kbtag.read_corpus(path)[0]


def told(model, facts, **options):
    [result] = model.realise(as_read(facts), **options)
    assert result.complete, result
    return result.text


def bare(text):
    """The words of a text, without articles, plurals, agreement or commas."""
    same = {"are": "is", "have": "has", "were": "was", "they": "it", "their": "its"}
    words = (same.get(each, each) for each in re.findall(r"\w+|\.", text.lower()))
    stems = (singular(each) for each in words if each not in ("a", "an", "the"))
    return tuple(re.sub(r"(ies|e?s?)$", "", each).removesuffix("y") for each in stems)
