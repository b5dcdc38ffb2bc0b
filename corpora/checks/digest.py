"""A corpus's fingerprint, by which a model or a score tells what it came from."""

import hashlib
from collections.abc import Sequence

from corpora.scenario import Scenario


def digest_of(scenarios: Sequence[Scenario]) -> str:
    digest = hashlib.sha256()
    for each in scenarios:
        types = [(instance.type, instance.kind.value) for instance in each.instances.values()]
        texts = [reference.text for reference in each.references]
        digest.update(repr((each.id, [*map(tuple, each.triples)], types, texts)).encode())
    return f"sha256:{digest.hexdigest()}"
