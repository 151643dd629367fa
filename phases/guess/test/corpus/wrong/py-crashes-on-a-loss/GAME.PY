# -*- coding: utf-8 -*-
import random as r
print("╔══════════════╗\n║ 🎲 GUESS! 🎲 ║\n╚══════════════╝")
input("Press Enter to start...")
print("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n")
c=int(input("Enter choice: "))
if c==1: n=r.randint(1,50)
elif c==2: n=r.randint(1,100)
else: n=r.randint(1,500)
lives=7
while lives>0:
	print("❤️ "*lives)
	g=eval(input("Enter your guess: "))
	if g==n:
		print("✅ Correct!")
		break
	lives-=1
	if g>n: print("❌ Too high! Try again.")
	if g<n: print("❌ Too low! Try again.")
	print("Attempts remaining:",lives)
if lives==0: print("Game over! The number was "+n+".")
