import random

ARABIC = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")

def ar(n):
    return str(n).translate(ARABIC)

def check_guess(guess, number):
    if guess == number:
        return 0
    return 1 if guess > number else -1

def choose_difficulty():
    print("اختر مستوى الصعوبة:\n١. سهل (١ - ٥٠)\n٢. متوسط (١ - ١٠٠)\n٣. صعب (١ - ٥٠٠)")
    return [50, 100, 500][int(input("اختيارك: ")) - 1]

def print_game_report(number, attempts, score, won):
    print("الرقم السري: " + ar(number))
    print("عدد المحاولات: " + ar(attempts))
    print("النقاط: " + ar(score))
    print("لقد فزت!" if won else "لقد خسرت.")

number = random.randint(1, choose_difficulty())
attempts = 0
won = False
while attempts < 7 and not won:
    side = check_guess(int(input("أدخل تخمينك: ")), number)
    attempts += 1
    if side == 0:
        print("أحسنت! إجابة صحيحة")
        won = True
    else:
        print("تخمينك منخفض جدًا" if side < 0 else "تخمينك مرتفع جدًا")
        print("المحاولات المتبقية: " + ar(7 - attempts))
print_game_report(number, attempts, 100 - 10 * attempts if won else 0, won)
