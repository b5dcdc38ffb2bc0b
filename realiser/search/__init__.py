"""Search: reads the best sentences, or all, off a forest."""
