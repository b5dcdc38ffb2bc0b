"""Learning from attribute-value data, in which a value is often said by a paraphrase."""
