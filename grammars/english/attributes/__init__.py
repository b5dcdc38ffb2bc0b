"""The English of attributes: the forms in which one joins a sentence, and general wordings."""
