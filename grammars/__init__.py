"""What a model holds, as values and files, and all that kbtag knows of English."""
