"""What a model holds beside its grammar."""
