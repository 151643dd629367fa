from random import *
a = randint(1, 100)
b = int(input("enter your guess: "))
if a == b: print("correct")
if a > b: print("too low")
if a < b: print("too high")
