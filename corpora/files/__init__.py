"""What readers need of files: their lines, ids, and room on disk for long ones."""
