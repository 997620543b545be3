def marks(count: int, wanted: str) -> str:
    """The next `count` squares of a grid. Each must be a `wanted` mark."""
    found = list(token())
    while len(found) < count:
        found += token()
    if len(found) > count or set(found) - set(wanted):
        raise ValueError("the grid is not as expected")
    return "".join(found)
