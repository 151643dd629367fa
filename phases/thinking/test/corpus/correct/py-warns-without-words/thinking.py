SECRET = 42
print("I'm thinking of a number between 1 and 100.\nGuess my number.")
while True:
    s = input("Your guess? ")
    if not s.isdigit() or not 0 < int(s) < 101:
        print("?? 1-100"); continue
    g = int(s)
    if g == SECRET:
        print("You got it!"); break
    elif g < SECRET: print("Too low!")
    else: print("Too high!")
