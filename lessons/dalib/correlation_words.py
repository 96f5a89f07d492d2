"""Words for the size of a correlation. The steps between them are only a custom."""


def strength(r):
    """Such as "weak negative", or "" for a correlation too near 0 to have a direction."""
    size = abs(r)
    if size < 0.1:
        return ""
    steps = [(0.4, "weak"), (0.7, "moderate"), (1 - 1e-14, "strong")]
    word = next((word for limit, word in steps if size < limit), "perfect")
    return f"{word} {'positive' if r > 0 else 'negative'}"
