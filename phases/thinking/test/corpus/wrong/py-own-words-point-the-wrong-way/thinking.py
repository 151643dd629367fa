ANSWER = 100

print("Can you find my number? It is from 1 to 100.")
guess = int(input("> "))
while guess != ANSWER:
    print("Go higher." if guess > ANSWER else "Go lower.")
    guess = int(input("> "))
print("Well done, that is correct!")
