"""What a sentence, a group and a pattern must reach for a template to be learnt."""

from dataclasses import dataclass, fields

from tag.errors import KbtagError


@dataclass(frozen=True, slots=True)
class Thresholds:
    """The limits that a sentence, a group and a pattern must meet for a template to be learnt."""

    min_sentences: int = 5
    min_coverage: float = 0.6
    min_entities: int = 2
    min_length: int = 20
    max_length: int = 200
    max_constants: int = 5
    max_neighbours: int = 200

    def __post_init__(self) -> None:
        if not 0 < self.min_coverage <= 1:
            share = "a share above 0 and at most 1, such as 0.6"
            raise KbtagError(f"the minimum coverage is {self.min_coverage}; give {share}")
        if self.min_length > self.max_length:
            lengths = f"{self.min_length} to {self.max_length} characters"
            raise KbtagError(f"no sentence has {lengths}; lower the minimum length")
        for field in fields(self):
            if getattr(self, field.name) < 0:
                raise KbtagError(f"{field.name} is negative; give 0 or more")
