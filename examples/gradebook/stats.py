"""Summaries of a class's marks."""


def best(values: list[float]) -> float:
    """The highest value."""
    return max(values)


def spread(values: list[float]) -> float:
    """The highest value less the lowest."""
    return max(values) - min(values)
