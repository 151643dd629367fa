def mean(scores: list[int]) -> float:
    # TODO: Return the mean.
    return 0


# TODO: Write band and add_bonus.
