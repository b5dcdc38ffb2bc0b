from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from tag.features import ANY, Variable, features
from tag.unification import Scope, merge, resolve, to_features

ATOMS = "abc"
ATTRIBUTES = "jkl"
SETS = st.frozensets(st.sampled_from(ATOMS), min_size=2)
VALUES = st.one_of(
    st.sampled_from(ATOMS),
    SETS,
    st.just(ANY),
    st.builds(Variable, st.sampled_from("XY"), st.none() | SETS),
)
STRUCTURES = st.dictionaries(st.sampled_from(ATTRIBUTES), VALUES).map(lambda d: features(**d))


def canonical(store, structure):
    """With bindings applied, cells numbered as they occur, and no free cell that occurs once."""
    pairs = [(name, resolve(store, term)) for name, term in structure]
    cells = [term for _, term in pairs if isinstance(term, int)]
    kept = [each for each in dict.fromkeys(cells) if store[each] or cells.count(each) > 1]
    own = [(n, kept.index(t) if t in kept else t) for n, t in pairs if t in kept or t not in cells]
    return tuple(own), [store[each] for each in kept]


def unified(combine, *structures):
    """The canonical result of `combine`, which is given the merging function and the structures."""
    scope = Scope()
    terms = [scope.structure(structure) for structure in structures]

    def both(first, second):
        return None if first is None or second is None else merge(scope.store, first, second)

    result = combine(both, *terms) if scope.consistent else None
    return None if result is None else canonical(scope.store, result)


def solutions(*structures):
    """The ways to give each attribute a constant that satisfy all the structures at once."""

    def holds(value, atom, variables):
        if isinstance(value, Variable):
            shared = value == ANY or variables.setdefault(value.name, atom) == atom
            return shared and atom in (value.allowed or ATOMS)
        return atom in value

    found = set()
    for atoms in product(ATOMS, repeat=len(ATTRIBUTES)):
        variables = {}
        pairs = [pair for structure in structures for pair in structure]
        if all(holds(value, atoms[ATTRIBUTES.index(name)], variables) for name, value in pairs):
            found.add(atoms)
    return found


def unify_features(first, second):
    """The unification of two structures that share one scope, or None if they clash."""
    scope = Scope()
    structures = scope.structure(first), scope.structure(second)
    merged = merge(scope.store, *structures) if scope.consistent else None
    if merged is None:
        return None
    structure, store = canonical(scope.store, merged)
    return to_features(store, structure)


@given(STRUCTURES, STRUCTURES)
def test_unification_keeps_exactly_the_common_solutions(first, second):
    result = unify_features(first, second)
    assert solutions(first, second) == (set() if result is None else solutions(result))


@given(STRUCTURES, STRUCTURES)
def test_unification_commutes(first, second):
    assert unify_features(first, second) == unify_features(second, first)


@given(STRUCTURES, STRUCTURES, STRUCTURES)
def test_unification_associates(first, second, third):
    left = unified(lambda both, a, b, c: both(both(a, b), c), first, second, third)
    assert left == unified(lambda both, a, b, c: both(a, both(b, c)), first, second, third)


@given(STRUCTURES)
def test_unification_is_idempotent_and_has_a_unit(structure):
    assert unify_features(structure, structure) == unify_features(structure, ())


def test_a_disjunction_stays_shared():
    shared = features(j=Variable("X"), k=Variable("X"))
    narrowed = unify_features(shared, features(j=frozenset("ab")))
    assert unify_features(narrowed, features(j="a")) == features(j="a", k="a")
    assert unify_features(narrowed, features(j="a", k="b")) is None
