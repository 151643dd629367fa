for reply in ["Too low! Try again.", "Too high! Try again.", "Too low! Try again.", "Correct!"]:
    input("Enter your guess: ")
    print(reply)
