import random

print(2 * int(input("Number? ")) + random.randint(1, 6))
