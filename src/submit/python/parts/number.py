def number() -> int:
    """The next number. Anything else makes the program fail."""
    value = int(token())
    if not 0 <= value <= 10**18:
        raise ValueError("out of range")
    return value
