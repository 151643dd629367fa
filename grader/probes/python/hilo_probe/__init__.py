"""The probe for Python. Its own package, so that no module of a student's can clash with it."""
