"""What is checked of a corpus once it is read: its size, language, repeats and digest."""
