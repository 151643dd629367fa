LOW, HIGH, SECRET = 1, 100, 42
print("I'm thinking of a number between 1 and 100.\nGuess my number.")
while True:
    g = int(input("Your guess? "))
    if g == SECRET:
        print("You got it!"); break
    elif g < SECRET: print("Too low!")
    else: print("Too high!")
