"""What `kbtag grammar` shows: a grammar's figures, its entries, and a page to search it."""
