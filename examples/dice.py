"""A right solution to `dice421.sort`. Change a line, and check it again to see a report."""


def value(roll):
    a, b, c = int(roll[0]), int(roll[1]), int(roll[2])
    if roll == "421":
        return (10, 0, roll)
    if roll == "111":
        return (7, 0, roll)
    if b == 1:
        return (a, 2, roll)
    if a == c:
        return (a, 1, roll)
    if a - b == 1 and b - c == 1:
        return (2, 0, roll)
    return (1, 0, roll)


def sort_rolls(rolls):
    return sorted(rolls, key=value, reverse=True)
