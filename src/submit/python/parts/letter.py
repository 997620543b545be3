def letter() -> int:
    """The column that the next letter names. It skips the hyphen of e2-e4."""
    found = token()
    return letter() if found == "-" else "abcdefghijklmnopqrstuvwxyz".index(found.lower())
