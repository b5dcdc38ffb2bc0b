"""A model: a grammar with what ranks its sentences."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from corpora.scenario import Scenario, Unreadable
from grammars.reader import parse_features
from kbtag import parallel
from kbtag.export import check_export_target, write_export
from kbtag.folder import Contents, read_model, write_model
from kbtag.garbage import collected_rarely
from kbtag.sources import Input, Inputs, StrPath, read_inputs, warn_of
from realiser.chart import DEFAULT_BUDGET
from realiser.engine import PlainRealiser, Request
from realiser.enumeration import TooManySentencesError
from realiser.export import Case, gather, with_own_variables
from realiser.language_model import LanguageModel
from realiser.realisation import Realisation
from tag.errors import KbtagError
from tag.grammar import Grammar

if TYPE_CHECKING:
    from kbtag.names import ModelNames
    from realiser.induced import InducedRealiser


@dataclass(frozen=True)
class Summary:
    """What an induction used and made."""

    used: int
    left_out: tuple[Unreadable, ...]
    schemas: int
    entries: int

    def __str__(self) -> str:
        lines = [f"scenarios used      {self.used}", f"scenarios left out  {len(self.left_out)}"]
        lines += [
            f"  {each.id}: {each.error.location}: {each.error.message}" for each in self.left_out
        ]
        return "\n".join(
            [*lines, f"schemas             {self.schemas}", f"entries             {self.entries}"]
        )


class Model:
    """Made by `induce` or `load`. Only a model fresh from `induce` has a `summary`."""

    def __init__(self, contents: Contents, summary: Summary | None = None) -> None:
        self._contents = contents
        self.summary = summary

    def __reduce__(self) -> tuple[type["Model"], tuple[Contents]]:
        return Model, (self._contents,)

    @property
    def grammar(self) -> Grammar:
        return self._contents.grammar

    @cached_property
    def names(self) -> "ModelNames":
        """What the model and its user's lexicon call each type, for the faithfulness check."""
        # Imported here so that a hand-written grammar starts without English morphology.
        from kbtag.names import ModelNames

        knowledge = self._contents.knowledge
        return ModelNames.of(self.grammar, knowledge.vocabulary.forms if knowledge else {})

    def save(self, folder: StrPath) -> None:
        """Writes the model whole or not at all, and never over a folder that is no model."""
        write_model(self._contents, Path(folder))

    @collected_rarely()
    def realise(
        self,
        inputs: Inputs,
        *,
        n_best: int | None = 1,
        root: str | None = None,
        budget: int = DEFAULT_BUDGET,
        jobs: int = 1,
        progress: bool = False,
    ) -> list[Realisation]:
        """One result for each input, in order.

        `n_best=None` lists every complete sentence. `root` is a feature structure such as
        `"[cat:S]"`, and `budget` the most items that a chart may hold.
        """
        if n_best is not None and n_best < 1:
            raise KbtagError(f"cannot give the {n_best} best sentences; ask for 1 or more")
        request = Request(n_best, None if root is None else parse_features(root, "--root"), budget)
        work = partial(self._realise, request=request)
        return list(
            parallel.run(work, read_inputs(inputs), jobs, "realising" if progress else None)
        )

    def export(self, inputs: Inputs, folder: StrPath) -> None:
        """Writes the `trees`, `lexicon` and `suite` from which GenI realises these inputs."""
        check_export_target(Path(folder))
        cases: list[Case] = []
        for number, given in enumerate(read_inputs(inputs), 1):
            if isinstance(given, Unreadable):
                warn_of([given], "not exported")
            elif isinstance(given, Scenario) and self._induced:
                cases += self._induced.cases(with_own_variables(given, number))
            else:
                cases += self._plain.cases(given)
        write_export(*gather(cases, self.grammar), Path(folder))

    def _realise(self, given: Input, request: Request) -> Realisation:
        if isinstance(given, Unreadable):
            return Realisation(given.id, error=str(given.error))
        try:
            if isinstance(given, Scenario) and self._induced:
                return self._induced.realise(given, request)
            return self._plain.realise(given, request)
        except TooManySentencesError as error:
            name = given.id if isinstance(given, Scenario) else given.name
            return Realisation(name, exhausted=True, error=str(error))

    @cached_property
    def _language_model(self) -> LanguageModel | None:
        path = self._contents.language_model
        return LanguageModel(path) if path else None

    @cached_property
    def _plain(self) -> PlainRealiser:
        return PlainRealiser(self.grammar, self._language_model)

    @cached_property
    def _induced(self) -> "InducedRealiser | None":
        if self._contents.knowledge is None:
            return None
        # Imported here so that a hand-written grammar starts without English morphology.
        from realiser.induced import InducedRealiser

        return InducedRealiser(self.grammar, self._contents.knowledge, self._language_model)


@collected_rarely()
def load(folder: StrPath, *, lm: StrPath | None = None) -> Model:
    """Opens a model folder, or a folder with a GenI grammar. `lm` replaces its language model."""
    contents = read_model(Path(folder))
    return Model(contents if lm is None else replace(contents, language_model=Path(lm)))
