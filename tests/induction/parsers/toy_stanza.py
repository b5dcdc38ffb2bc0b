"""Trains a throw-away Stanza model on a toy treebank, laid out like a downloaded one."""

import hashlib
import json
from itertools import product

NOUNS = ("cell", "pump", "leaf", "enzyme")
VERBS = ("moves", "holds")
TREES = [
    f"(S (NP (DT the) (NN {subject})) (VP (VBZ {verb}){rest}) (. .))"
    for subject, verb in product(NOUNS, VERBS)
    for rest in ("", *(f" (NP (DT a) (NN {noun}))" for noun in NOUNS))
]
KNOWN_TREES = [
    "(S (NP (DT the) (NN cell)) (VP (VBZ moves)) (. .))",
    "(S (NP (DT the) (NN pump)) (VP (VBZ holds) (NP (DT a) (NN leaf))) (. .))",
]
UNIVERSAL_TAGS = {"DT": "DET", "NN": "NOUN", "VBZ": "VERB", ".": "PUNCT"}
KINDS = ("pretrain", "pos", "constituency", "depparse")
ARCS = {1: (2, "det"), 2: (3, "nsubj"), 3: (0, "root"), 4: (5, "det"), 5: (3, "obj")}
TAGGER_STEPS = 60
MOST_PARSER_STEPS = 400


def train(folder, scratch):
    from stanza.models.constituency.tree_reader import read_trees

    trees = read_trees("\n".join(f"(ROOT {tree})" for tree in TREES))
    files = {kind: folder / "en" / kind / "toy.pt" for kind in KINDS}
    for file in files.values():
        file.parent.mkdir(parents=True)
    save_vectors(trees, files["pretrain"])
    train_tagger(trees, files["pretrain"], files["pos"], scratch)
    train_dependencies(files["pretrain"], files["depparse"], scratch)
    # The parser is slow to train, so it learns by heart just the trees that are tested.
    known = read_trees("\n".join(f"(ROOT {tree})" for tree in KNOWN_TREES))
    train_parser(known, files["pretrain"], files["constituency"])
    write_listing(files, folder)


def save_vectors(trees, file):
    import torch
    from stanza.models.common.pretrain import Pretrain, PretrainedWordVocab

    vocabulary = PretrainedWordVocab(sorted({w for tree in trees for w in tree.leaf_labels()}))
    vectors = torch.randn(len(vocabulary), 16, generator=torch.Generator().manual_seed(0))
    Pretrain(vocab=vocabulary, emb=vectors).save(str(file))


def train_tagger(trees, vectors, file, scratch):
    from stanza.models import tagger

    def rows(tree):
        for number, leaf in enumerate(tree.yield_preterminals(), 1):
            word, tag = leaf.children[0].label, leaf.label
            head = (3, "punct") if tag == "." else ARCS[number]
            columns = (number, word, word, UNIVERSAL_TAGS[tag], tag, "_", *head, "_", "_")
            yield "\t".join(map(str, columns)) + "\n"

    (scratch / "toy.conllu").write_text("".join("".join(rows(tree)) + "\n" for tree in trees))
    tagger.main(treebank_arguments(vectors, file, scratch))


def train_dependencies(vectors, file, scratch):
    from stanza.models import parser

    parser.main([*treebank_arguments(vectors, file, scratch), "--optim=adam"])


def treebank_arguments(vectors, file, scratch):
    return arguments(
        "--no_char",
        lang="en",
        shorthand="en_toy",
        train_file=scratch / "toy.conllu",
        eval_file=scratch / "toy.conllu",
        wordvec_pretrain_file=vectors,
        save_dir=file.parent,
        save_name=file.name,
        max_steps=TAGGER_STEPS,
        eval_interval=TAGGER_STEPS,
        hidden_dim=32,
        num_layers=1,
        deep_biaff_hidden_dim=32,
        dropout=0,
        word_dropout=0,
        lr=0.01,
    )


def train_parser(trees, vectors, file):
    """Stanza's own training loop scores with Java, so this one learns the gold transitions."""
    import torch
    from stanza.models import constituency_parser
    from stanza.models.common.foundation_cache import FoundationCache
    from stanza.models.constituency.parser_training import build_trainer

    settings = constituency_parser.parse_args(
        arguments(
            shorthand="en_toy",
            wordvec_pretrain_file=vectors,
            save_dir=file.parent,
            hidden_size=64,
            seed=0,
        )
    )
    torch.manual_seed(0)
    trainer, sequences, _, _ = build_trainer(settings, trees, trees, [], FoundationCache(), None)
    model = trainer.model
    model.eval()  # no dropout
    optimiser = torch.optim.Adam(model.parameters(), lr=0.003)
    for _ in range(MOST_PARSER_STEPS):
        states = model.initial_state_from_gold_trees(trees, sequences)
        loss = 0
        while states:
            gold = [state.gold_sequence[state.num_transitions] for state in states]
            wanted = torch.tensor([model.transitions.index(step) for step in gold])
            scores, _, _ = model.predict(states, is_legal=False)
            loss += torch.nn.functional.cross_entropy(scores, wanted, reduction="sum")
            states = model.bulk_apply(states, gold, fail=True)
            states = [state for state in states if state.num_transitions < len(state.gold_sequence)]
        if loss < 0.5:  # under ln 2, so every gold transition is the likeliest
            break
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    trainer.save(str(file), save_optimizer=False)


def write_listing(files, folder):
    english = {
        kind: {"toy": {"md5": hashlib.md5(file.read_bytes()).hexdigest()}}
        for kind, file in files.items()
    }
    for kind in KINDS[1:]:
        english[kind]["toy"]["dependencies"] = [{"model": "pretrain", "package": "toy"}]
    english["tokenize"] = {"toy": {}}  # ready tokens need no model
    english["packages"] = {"default": dict.fromkeys(("tokenize", *KINDS[1:]), "toy")}
    english["lemma"] = {"identity": {}}
    english["packages"]["default"]["lemma"] = "identity"
    listing = {"url": "mock:/{lang}/{filename}", "en": english}
    (folder / "resources.json").write_text(json.dumps(listing))


def arguments(*flags, **options):
    return ["--cpu", *flags, *(f"--{name}={value}" for name, value in options.items())]
