def mean(scores: list[int]) -> float:
    if not scores:
        return 0
    return sum(scores) / len(scores)


def band(score: int) -> str:
    if score >= 80:
        return "merit"
    if score >= 50:
        return "pass"
    return "fail"


def add_bonus(scores: list[int], bonus: int) -> None:
    for at in range(len(scores)):
        scores[at] = min(scores[at] + bonus, 100)
