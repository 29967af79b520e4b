"""Summaries of a class's marks."""


def mean(values: list[float]) -> float:
    """The arithmetic mean."""
    return sum(values) / len(values)


def spread(values: list[float]) -> float:
    """The highest value less the lowest."""
    return max(values) - min(values)
