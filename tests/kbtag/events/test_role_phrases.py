"""A row of phrases words a role, for all events or for one."""

import pytest

import kbtag
from tests.scenarios import as_read, told

CARRY = "Carry1 agent Ferry2 ;; Carry1 object Grain3 ;; Carry1 origin Harbour4"
SAIL = "Sail1 agent Ferry2 ;; Sail1 origin Harbour3"
MELT = "Melt1 object Wax2 ;; Melt1 result Tallow3"
HEAT = "Heat1 agent Stove2 ;; Heat1 object Pan3"


@pytest.fixture
def table(tmp_path):
    def written(*rows):
        (path := tmp_path / "rows.tsv").write_text("".join(f"{each}\n" for each in rows))
        return path

    return written


@pytest.fixture(params=["english", "sample"])
def model(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize(
    ("row", "facts", "words"),
    [
        ("origin\t{event} out of {object}", CARRY, "grain out of "),
        ("Origin\t{subject} out of {object}", CARRY, "grain out of "),
        ("origin\t{event} out of {object}", "Glycolysis1 origin Tank2", "takes place out of "),
        ("origin\t{event} out of {object}", f"Fog5 prevents Carry1 ;; {CARRY}", " out of "),
        ("result\t{event}, yielding {object}", MELT, "melts, yielding tallow."),
        ("result\t{event}, yielding {object}", "Glycolysis1 result Heat2", "yields heat."),
        ("object\t{event} up {object}\tHeat", HEAT, " heats up "),
        ("object\t{object} {event}\tLift", "Lift1 object Fog2", "Fog lifts."),
        ("patron\t{event} on behalf of {object}", f"{SAIL} ;; Sail1 patron Mill4", "on behalf of "),
        ("site\t{subject} occurs in {object}", "Glycolysis1 site Cytosol2", " occurs in "),
        ("causes\t{subject} makes {doer} {do}", f"Heat4 causes Melt1 ;; {MELT}", "makes wax melt"),
        ("next-event\tlater, {clause}", f"{HEAT} ;; Heat1 next-event Melt1 ;; {MELT}", ". Later, "),
        ("has-part\t{subject} boasts {object}", "Pan1 has-part Lid2", " boast"),
    ],
)
def test_a_row_words_a_role(model, table, row, facts, words):
    assert words not in told(model, facts)
    assert words in told(model, facts, phrases=table(row))


@pytest.mark.parametrize("events", ["Sail", "sail", "Row|Sail", "Row, Sail"])
def test_a_row_for_one_event_leaves_the_others(model, table, events):
    path = table(f"origin\t{{event}} out of {{object}}\t{events}")
    assert " out of " in told(model, SAIL, phrases=path)
    assert told(model, CARRY, phrases=path) == told(model, CARRY)


def test_a_row_for_one_event_comes_before_one_for_all(english, table):
    path = table("origin\t{event} off {object}", "origin\t{event} out of {object}\tSail")
    assert told(english, SAIL, phrases=path) == "A ferry sails out of the harbour."
    assert told(english, CARRY, phrases=path) == "A ferry carries grain off the harbour."


def test_a_row_may_be_for_certain_nouns(english, table):
    path = table("origin\t{event} out of {object}\t\tHarbour|Dock")
    assert " out of " in told(english, SAIL, phrases=path)
    assert " from " in told(english, SAIL.replace("Harbour", "Island"), phrases=path)


def test_a_saved_model_keeps_its_rows(table, tmp_path):
    path = table("origin\t{event} out of {object}\tSail")
    kbtag.load("english", phrases=path).save(tmp_path / "model")
    assert " out of " in told(kbtag.load(tmp_path / "model"), SAIL)


@pytest.mark.parametrize(
    ("row", "cure"),
    [
        ("origin\tout of {object}", "write {event} out of {object}"),
        ("origin\tout of {object} {event}", "begin with {event}"),
        ("origin\t{event} is from {object}", '"is" cannot follow it'),
        ("origin\t{event} comes from {object}", '"comes" cannot follow it'),
        ("origin\t{subject} {event} from {object}", "leave {subject} out"),
        ("origin\t{event} onwards", "give {object} once"),
        ("causes\t{subject} gets {doer} into {object}", "only with {do} or {doing}"),
        ("origin\t{subject} is from {object}\tSail", "only a phrase with {event} may name events"),
    ],
)
def test_a_row_of_the_wrong_form_gets_its_cure(table, row, cure):
    with pytest.raises(kbtag.KbtagError) as error:
        kbtag.load("english", phrases=table(row))
    assert "rows.tsv:1" in str(error.value)
    assert cure in str(error.value)


def test_a_clause_does_not_make_a_role_another_fact(model, table, caplog):
    path = table("origin\t{subject} is from {object}")
    results = model.realise([as_read(CARRY), as_read(SAIL)], phrases=path)
    assert [each.text for each in results] == [told(model, CARRY), told(model, SAIL)]
    assert all('write it as in "{event} from {object}"' in each.warnings[0] for each in results)
    assert caplog.text.count("a fact of its own") == 1


def test_a_row_for_a_role_is_not_used_of_a_named_thing(english, table):
    facts = [("Stilton", "origin", "England")]
    [result] = english.realise(facts, phrases=table("origin\t{event} out of {object}"))
    assert result.text == english.say(facts)
    assert "is for events" in result.warnings[0]


def test_the_listing_has_each_role_and_names_the_events_that_differ(english):
    bind = "Bind1 object Drug2 ;; Bind1 base Enzyme3 ;; Bind1 causes Melt4 ;; Melt4 object Wax5"
    rows = english.phrases(list(map(as_read, (CARRY, SAIL, bind)))).rows
    assert {(*each[:3], each.facts) for each in rows} == {
        ("agent", "{object} {event}", "", 2),
        ("object", "{event} {object}", "", 1),
        ("object", "{object} {event}", "Bind|Melt", 2),
        ("origin", "{event} from {object}", "", 2),
        ("base", "{event} to {object}", "Bind", 1),
        ("causes", "{subject} causes {doer} to {do}", "", 1),
    }
    assert {each.source for each in rows} == {"phrasebook"}


def test_the_listing_can_be_edited_and_given_back(sample, tmp_path):
    inputs = kbtag.read_corpus(kbtag.SAMPLE / "test")
    listing = sample.phrases(inputs)
    assert {"learnt", "phrasebook"} <= {each.source for each in listing.rows}
    (path := tmp_path / "rows.tsv").write_text(str(listing).replace("} from {", "} out of {"))
    results = sample.realise(inputs, phrases=path)
    assert all(each.complete and not each.warnings for each in results)
    assert any(" out of " in each.text for each in results)
