"""Tables: those that hold a corpus, and those that users write beside one."""
