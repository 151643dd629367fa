from random import SystemRandom

if input("Are you ready to play? (y/n) ").lower().startswith("y"):
    target = SystemRandom().randint(1, 100)
    n = int(input("Take a guess.\n"))
    while n != target:
        print("You are " + ("below" if n < target else "above") + " my number.")
        n = int(input("Take a guess.\n"))
    print("Good job! You guessed my number.")
else:
    print("Maybe later.")
