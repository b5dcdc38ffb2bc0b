import pytest

from corpora.kbgen.events import event_descriptions
from corpora.tables.thesaurus import read_relatives, read_synonyms
from induction.frames.mention_words import LexiconSources, merge_lexicon
from tag.errors import KbtagError
from tests.frames.support import event
from tests.scenarios import scenario


def test_only_roles_from_events_to_entities_are_kept():
    facts = "Lift! subevent Turn!; Lift! agent Pump; Pump has-part Shaft; Turn! object Shaft"
    found = event_descriptions(scenario(facts))
    assert [(each.type, list(each.roles)) for each in found] == [
        ("Lift", ["agent"]),
        ("Turn", ["object"]),
    ]


def test_forms_synonyms_parents_and_siblings_are_merged(tmp_path):
    (tmp_path / "synonyms").write_text("block, prevent\nriver\tstream\nrun, jog\n")
    (tmp_path / "kb.ttl").write_text(
        "@prefix : <http://example.org/> . @prefix s: <http://www.w3.org/2000/01/rdf-schema#> .\n"
        ":Block s:subClassOf :Hinder, :Shut-Off . :Clog s:subClassOf :Shut-Off .\n"
        ":Hinder s:subClassOf :Act .\n"
    )
    sources = LexiconSources(
        {"block": ("dams",)},
        read_synonyms(tmp_path / "synonyms"),
        read_relatives(tmp_path / "kb.ttl"),
    )
    lexicon = merge_lexicon([event("Block! object River")], sources)
    forms = set(lexicon.events["block"])
    assert {"blocks", "blocked", "dams", "prevents", "hinder", "clog"} <= forms
    assert not {"shut off", "act", "jog"} & forms
    assert lexicon.roles["streams"] == ("object",)


def test_a_phrasal_verb_needs_its_particle():
    lexicon = merge_lexicon([event("Soak-Up! object Milk")], LexiconSources())
    assert lexicon.mentions_event(["It", "soaks", "milk", "up"])
    assert not lexicon.mentions_event(["It", "soaks", "beans"])


def test_a_lone_synonym_is_named_by_its_line(tmp_path):
    (tmp_path / "synonyms").write_text("block, prevent\nriver stream\n")
    with pytest.raises(KbtagError, match="synonyms:2"):
        read_synonyms(tmp_path / "synonyms")
