"""The tables that users write beside a corpus."""
