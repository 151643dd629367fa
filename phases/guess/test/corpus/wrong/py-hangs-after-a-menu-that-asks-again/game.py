import random

while True:
    print("Pick a level: 1. Easy 2. Medium 3. Hard")
    level = int(input("> "))
    if 1 <= level <= 3:
        break
    print("There is no such level.")

secret = random.randint(1, [50, 100, 500][level - 1])
found = False
while not found:
    pass
