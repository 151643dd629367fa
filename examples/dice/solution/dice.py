import random

score: int = 0
rounds: int = 0
answer: str = "y"
while answer == "y":
    first = random.randint(1, 6)
    second = random.randint(1, 6)
    print(f"You rolled {first} and {second}.")
    score += first + second
    if first == second:
        print("Doubles!")
        score += first + second
    rounds += 1
    print(f"Score: {score}")
    answer = input("Roll again? (y/n) ")
print(f"Rounds played: {rounds}")
