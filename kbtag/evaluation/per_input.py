"""Each input's own scores."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any


@dataclass(frozen=True)
class InputScores:
    """One output's scores. `line` is its place among all inputs, from 1; `facts` is a count."""

    id: str
    line: int
    category: str
    facts: int
    text: str
    metrics: Mapping[str, float]

    def as_json(self) -> dict[str, Any]:
        own = asdict(self)
        del own["metrics"]
        return {**own, **self.metrics}
