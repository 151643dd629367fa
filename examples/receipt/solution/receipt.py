import os
import sys

if len(sys.argv) != 3:
    print("Usage: receipt BASKET RECEIPT")
    sys.exit(1)
if not os.path.exists(sys.argv[1]):
    print("Cannot open", sys.argv[1])
    sys.exit(2)

total: int = 0
with open(sys.argv[1]) as basket, open(sys.argv[2], "w") as receipt:
    for line in basket:
        item, count, price = line.split(",")
        cost = int(count) * int(price)
        total += cost
        receipt.write(f"{item}: {cost}\n")
    receipt.write(f"Total: {total}\n")
