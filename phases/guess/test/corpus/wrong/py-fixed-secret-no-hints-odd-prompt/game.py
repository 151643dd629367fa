while int(input("gimme one: ")) != 30:
    pass
print("You win!")
