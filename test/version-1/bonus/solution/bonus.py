import random

number: int = int(input("Your number: "))
bonus: int = random.randint(1, 10)
print(f"With a bonus of {bonus}, that makes {number + bonus}.")
