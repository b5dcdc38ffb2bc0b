"""What a whole source shows of each of its columns or predicates, before any is said."""
