from random import randrange

checkGuess = lambda guess, number: (guess > number) - (guess < number)

def chooseDifficulty():
    print('Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n')
    while True:
        try:
            return {1: 50, 2: 100, 3: 500}[int(input('Enter choice: '))]
        except (ValueError, KeyError):
            print('Type 1, 2 or 3.')

def printGameReport(number, attempts, score, won):
    print('''===============================
         GAME RESULT
===============================
Correct Number : %d
Total Attempts : %d
Final Score    : %d
-------------------------------
Result         : %s
===============================''' % (number, attempts, score, 'You guessed it!' if won else 'Sorry, no more guesses'))

top = chooseDifficulty()
n = randrange(1, top)
used = 0
while used < 7:
    text = input('Enter your guess: ')
    if not text.isdigit() or not 1 <= int(text) <= top:
        print('Please type a number from 1 to', top)
        continue
    used = used + 1
    if checkGuess(int(text), n) == 0:
        print('Correct!')
        printGameReport(n, used, 100 - used * 10, True)
        break
    print('Too high! Try again.' if checkGuess(int(text), n) == 1 else 'Too low! Try again.')
    if used != 7:
        print('Attempts remaining: ' + str(7 - used))
else:
    print('Game over! The number was ' + str(n) + '.')
    printGameReport(n, used, 0, False)
input('Press Enter to exit...')
