"""An edit to a model's `trees` or `lexicon` takes effect on the next run, or is pointed at."""

import json
import re
import shutil

import pytest

from grammars.geni.reader import load_grammar

LIFT = "(Lift1 agent Pump2) (Lift1 object Water3)"
FOR_VILLAGE = f"{LIFT} (Lift1 beneficiary Village4)"

AFTER = """
role(?E ?X) auxiliary
vp [cat:VP idx:?E]![] {
  base type:foot [cat:VP idx:?E]![]
  head anchor aconstr:noadj [cat:IN]![]
  filler type:subst [cat:NP idx:?X]![]
}
"""
BEFORE = """
role(?E ?X) auxiliary
s [cat:S idx:?E]![] {
  head anchor aconstr:noadj [cat:IN]![]
  filler type:subst [cat:NP idx:?X]![]
  comma type:lex ","
  base type:foot [cat:S idx:?E]![]
}
"""
FOR = "for role(?E ?X) semantics:[beneficiary(?E ?X)]"
CONTEST = """
contest(?E ?X ?Y) initial
s [cat:S idx:?E]![] {
  subject type:subst [cat:NP idx:?X]![]
  vp [cat:VP idx:?E]![] {
    head anchor aconstr:noadj [cat:VBZ]![]
    link type:lex "against"
    rival type:subst [cat:NP idx:?Y]![]
  }
}
"""
COMPETING = "semantics:[instance-of(?E Compete) agent(?E ?X) opponent(?E ?Y)]"


class Editor:
    """A model folder, edited as text and run from the command line."""

    def __init__(self, folder, run):
        self.folder = folder
        self._run = run

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8-sig")

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    def add(self, **additions):
        for name, text in additions.items():
            self.write(name, f"{self.read(name)}\n{text}\n")

    def save_as(self, encoding, newline):
        for name in ("trees", "lexicon"):
            (self.folder / name).write_text(self.read(name), encoding=encoding, newline=newline)

    def entries(self):
        """The text of each, without comments."""
        return re.split(r"\n\n+", re.sub(r"(?m)^%.*", "", self.read("lexicon")))

    def entry(self, word, *predicates):
        """The text of the first entry for a word with just these predicates."""
        return next(
            each
            for each in self.entries()
            if each.startswith(f"{word} ")
            and tuple(re.findall(r"([\w-]+)\(", each.partition("semantics:")[2])) == predicates
        )

    def run(self, triples, *options):
        path = self.folder.parent / "input.trip"
        path.write_text(f"(KBGEN-INPUT :TRIPLES ({triples}))", encoding="utf-8")
        return self._run("realise", self.folder, path, *options)

    def says(self, triples):
        """Every complete sentence, without the articles and plurals that are the model's choice."""
        done = self.run(triples, "--all")
        assert done.code == 0, done.err
        texts = (each["text"].lower() for each in json.loads(done.out)["candidates"])
        return {re.sub(r"\b(?:an?|the) |(?<=village)s", "", text) for text in texts}


@pytest.fixture
def editor(model_folder, tmp_path, run):
    return Editor(shutil.copytree(model_folder, tmp_path / "model"), run)


def copied(entry, old_word, new_word, old_type, new_type):
    """An induced entry with another word and type, and without its name."""
    unnamed = re.sub(r" ! entry:\w+", "", entry)
    return unnamed.replace(old_word, new_word, 1).replace(f" {old_type})", f" {new_type})")


def test_an_added_noun(editor):
    triples = "(Lift1 agent Pump2) (Lift1 object H2O-Liquid3)"
    assert "pump lifts rainwater." not in editor.says(triples)
    water = editor.entry("water", "instance-of")
    editor.add(lexicon=copied(water, "water", "rainwater", "Water", "H2O-Liquid"))
    assert "pump lifts rainwater." in editor.says(triples)


def test_an_added_verb_on_an_induced_family(editor):
    triples = LIFT.replace("Lift", "Elevate")
    assert "pump hoists water." not in editor.says(triples)
    lifts = editor.entry("lifts", "instance-of", "agent", "object")
    editor.add(lexicon=copied(lifts, "lifts", "hoists", "Lift", "Elevate"))
    assert "pump hoists water." in editor.says(triples)


def test_an_added_tree_and_entry_say_an_unseen_relation(editor):
    assert "for" not in editor.run(FOR_VILLAGE).out.lower().split()
    editor.add(trees=AFTER, lexicon=FOR)
    best = json.loads(editor.run(FOR_VILLAGE, "--format", "jsonl").out)
    assert (best["complete"], best["backed_off"]) == (True, [])
    assert re.search(r"lifts .*water for .*village", best["text"])


def test_a_changed_word(editor):
    assert "pump lifts water." in editor.says(LIFT)
    editor.write("lexicon", re.sub(r"(?m)^pump ", '"bilge pump" ', editor.read("lexicon")))
    said = editor.says(LIFT)
    assert "bilge pump lifts water." in said
    assert "pump lifts water." not in said


def test_a_deleted_entry(editor):
    triples = "(Pump1 has-part Piston2)"
    assert "pump has piston." in editor.says(triples)
    entries = editor.entries()
    kept = [each for each in entries if not (each.startswith("has ") and "has-part(" in each)]
    editor.write("lexicon", "\n\n".join(kept))
    assert "pump has piston." not in editor.says(triples)


def test_an_added_verb_is_adapted_to_other_events(editor):
    editor.add(trees=CONTEST, lexicon=f"competes contest(?E ?X ?Y) {COMPETING}")
    assert "pump races against mill." in editor.says("(Race1 agent Pump2) (Race1 opponent Mill3)")


@pytest.mark.parametrize(
    ("equations", "link"), [("", "against"), ("equations:[link.lex:with]", "with")]
)
def test_a_trees_own_word_stands_unless_an_equation_replaces_it(editor, equations, link):
    editor.add(trees=CONTEST, lexicon=f"vies contest(?E ?X ?Y) {equations} {COMPETING}")
    said = editor.says("(Compete1 agent Pump2) (Compete1 opponent Mill3)")
    assert f"pump vies {link} mill." in said


def test_a_family_of_two_trees(editor):
    editor.add(trees=AFTER + BEFORE, lexicon=FOR)
    both = {"pump lifts water for village.", "for village, pump lifts water."}
    assert both <= editor.says(FOR_VILLAGE)


def test_a_filter_picks_one_tree_of_a_family(editor):
    trees = AFTER.replace("?X)", "?X ! side:right)") + BEFORE.replace("?X)", "?X ! side:left)")
    editor.add(trees=trees, lexicon=FOR.replace("semantics", "filters:[side:left] semantics"))
    said = editor.says(FOR_VILLAGE)
    assert "for village, pump lifts water." in said
    assert "pump lifts water for village." not in said


def test_a_choice_of_words_for_a_relation(editor):
    editor.add(trees=AFTER, lexicon=FOR.replace("for", 'for|"on behalf of"'))
    both = {"pump lifts water for village.", "pump lifts water on behalf of village."}
    assert both <= editor.says(FOR_VILLAGE)


def test_a_choice_of_words_for_an_event(editor):
    editor.add(trees=CONTEST, lexicon=f"vies|contends contest(?E ?X ?Y) {COMPETING}")
    both = {"pump vies against mill.", "pump contends against mill."}
    assert both <= editor.says("(Compete1 agent Pump2) (Compete1 opponent Mill3)")


@pytest.mark.parametrize(
    "passing",
    ["(! event:?E who:?X)", "() equations:[interface.event:?E interface.who:?X]"],
    ids=["interface", "equations"],
)
def test_parameters_through_the_interface(editor, passing):
    editor.add(
        trees=AFTER.replace("(?E ?X)", "(! event:?E who:?X)"),
        lexicon=f"for role{passing} semantics:[beneficiary(?E ?X)]",
    )
    said = editor.says(FOR_VILLAGE)
    assert "pump lifts water for village." in said
    # Were the indices lost on the way, any noun phrase would fill the slot.
    assert not [text for text in said if re.search("for (pump|water)", text)]


SAVED = {
    "plain": ("utf-8", "\n"),
    "crlf": ("utf-8", "\r\n"),
    "bom": ("utf-8-sig", "\n"),
    "bom-crlf": ("utf-8-sig", "\r\n"),
}


@pytest.mark.parametrize("saved", ["crlf", "bom", "bom-crlf"])
def test_files_as_other_editors_save_them(editor, saved):
    editor.add(trees=f"% A comment ends with its line.{AFTER}", lexicon=FOR)
    grammar = load_grammar(editor.folder)
    editor.save_as(*SAVED[saved])
    assert load_grammar(editor.folder) == grammar
    assert "pump lifts water for village." in editor.says(FOR_VILLAGE)


# Each is a file, a line to add to it with `^` before the culprit, and part of the message.
MISTAKES = {
    "entry-syntax": ("lexicon", "for role(?E^, ?X) semantics:[p(?E ?X)]", "comma"),
    "tree-syntax": ("trees", "bad(?X) ^initail n anchor []![]", "initial"),
    "unknown-family": ("lexicon", "for ^rolle(?E ?X) semantics:[p(?E ?X)]", "mean 'role'"),
    "parameter-count": ("lexicon", "for role(^?E) semantics:[p(?E ?X)]", "takes 2"),
    "missing-node": (
        "lexicon",
        "for role(?E ?X) equations:[^w9.lex:up] semantics:[p(?E ?X)]",
        "node 'w9'",
    ),
    "no-foot": ("trees", "^bad(?X) auxiliary n []![] { head anchor []![] }", "foot"),
}


@pytest.mark.parametrize("saved", ["plain", "bom-crlf"])
@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_is_pointed_at(editor, mistake, saved):
    name, marked, explanation = MISTAKES[mistake]
    line, offset = marked.replace("^", ""), marked.index("^")
    editor.add(trees=AFTER)
    editor.add(**{name: line})
    editor.save_as(*SAVED[saved])
    number = editor.read(name).split("\n").index(line) + 1

    done = editor.run(LIFT)

    assert (done.code, done.out) == (2, "")
    message, quoted, caret = done.err.splitlines()
    assert f"{editor.folder / name}:{number}:{offset + 1}:" in message
    assert explanation in message
    assert caret == " " * (quoted.index(line) + offset) + "^"


def test_a_copied_entry_may_say_a_fact_that_others_imply(run, shared, tmp_path):
    editor = Editor(tmp_path / "model", run)
    run("induce", shared / "kbgen", "--without", "tuning", "-o", editor.folder)
    triples = "(Tank1 has-part Valve2) (Tank1 has-region Top3) (Valve2 is-at Top3)"
    tree = """
    placed(?A ?B ?C) initial s [cat:S idx:?A]![] {
      thing type:subst [cat:NP idx:?A]![]  head anchor [cat:X]![]
      part type:subst [cat:NP idx:?B]![]  of type:lex "of"  whole type:subst [cat:NP idx:?C]![]
    }"""
    meaning = "semantics:[has-part(?C ?A) has-region(?C ?B) is-at(?A ?B)]"
    editor.add(trees=tree, lexicon=f'"sits at" placed(?A ?B ?C) {meaning}')
    assert "sits at" in editor.run(triples).out
