import { catalogue } from "@hilo/grader";
import { guessGame, type Rules, termsOf } from "@hilo/referee/rules";

export function guideOf(rules: Rules) {
  const { min, max, easy, medium, hard, line, quote } = termsOf(guessGame, rules);
  // The last hint of each check is pseudo-code, which reads the same in every locale.
  const shapes = {
    asks: `\
print the menu
choice = ___
secret = ___
while ___:`,
    easy: `\
if choice is ___:
    top = ___
...
secret = rand_int(${min}, ___)`,
    medium: `\
top = ___          <- holds unless a test below changes it
if choice is ___:
    ...`,
    hard: `\
...
else if choice is ___:
    top = ___
secret = rand_int(${min}, ___)`,
    transcript: `\
print "${quote("menu", "Choose ___:")}"
print "${line("easy")}"
print ___
print ___
print an empty line
ask "${quote("choice", "Enter ___: ")}"`,
  };

  return catalogue({
    en: {
      title: "Choose a difficulty",
      checks: {
        "difficulty.asks": {
          title: "The game asks for a level before the first guess",
          hints: [
            "What does the game need to know before it can draw the secret?",
            "Print the menu and read the choice once, above both the draw and the loop. Reading a choice works just like reading a guess.",
            shapes.asks,
          ],
        },
        "difficulty.easy": {
          title: `Level 1 draws a secret from ${min} to ${easy}`,
          hints: [
            "The player types 1. Follow your code: which top reaches the draw?",
            `Keep the top of the range in a variable and let the choice set it. Draw only after that, with the variable in place of ${max}.`,
            shapes.easy,
          ],
        },
        "difficulty.medium": {
          title: `Level 2 draws a secret from ${min} to ${medium}`,
          hints: [
            "The player types 2. What is in your variable for the top when the secret is drawn?",
            "Every choice must leave the top with a value. Look for = where you meant to compare, and for a switch case with no break.",
            shapes.medium,
          ],
        },
        "difficulty.hard": {
          title: `Level 3 draws a secret from ${min} to ${hard}`,
          hints: [
            `The player types 3. Can your secret ever be more than ${medium}?`,
            `Look for a ${max} left over from phase 1, in the call or inside rand_int (randInt). The function has to use its max, and be called after the choice.`,
            shapes.hard,
          ],
        },
        "difficulty.transcript": {
          title: "The menu has the exact words",
          hints: [
            "Put your menu beside the lesson's and compare them line by line.",
            "There is a heading, three levels, an empty line and a prompt. Capital letters, dots, brackets and numbers all count.",
            shapes.transcript,
          ],
        },
      },
    },
    ar: {
      title: "اختر مستوى الصعوبة",
      checks: {
        "difficulty.asks": {
          title: "تسأل اللعبة عن المستوى قبل أول تخمين",
          hints: [
            "ما الذي تحتاج اللعبة إلى معرفته قبل أن تسحب الرقم السري؟",
            "اطبع القائمة واقرأ الاختيار مرة واحدة، قبل السحب وقبل الحلقة. قراءة الاختيار تشبه قراءة التخمين تمامًا.",
            shapes.asks,
          ],
        },
        "difficulty.easy": {
          title: `يسحب المستوى 1 رقمًا سريًا من ${min} إلى ${easy}`,
          hints: [
            "كتب اللاعب 1. تتبّع شيفرتك: أيّ حد أعلى يصل إلى السحب؟",
            `احفظ الحد الأعلى في متغير، واجعل الاختيار يحدد قيمته. ثم اسحب بعد ذلك، واضعًا المتغير مكان ${max}.`,
            shapes.easy,
          ],
        },
        "difficulty.medium": {
          title: `يسحب المستوى 2 رقمًا سريًا من ${min} إلى ${medium}`,
          hints: [
            "كتب اللاعب 2. ما قيمة متغير الحد الأعلى لحظة سحب الرقم السري؟",
            "يجب أن يترك كل اختيار قيمة في الحد الأعلى. ابحث عن = وُضعت مكان المقارنة، وعن حالة في switch بلا break.",
            shapes.medium,
          ],
        },
        "difficulty.hard": {
          title: `يسحب المستوى 3 رقمًا سريًا من ${min} إلى ${hard}`,
          hints: [
            `كتب اللاعب 3. هل يمكن أن يتجاوز رقمك السري ${medium}؟`,
            `ابحث عن ${max} باقية من المرحلة 1، في الاستدعاء أو داخل rand_int (أو randInt). يجب أن تستعمل الدالة max، وأن تُستدعى بعد الاختيار.`,
            shapes.hard,
          ],
        },
        "difficulty.transcript": {
          title: "القائمة مطابقة للنص المطلوب",
          hints: [
            "ضع قائمتك بجانب قائمة الدرس وقارنهما سطرًا سطرًا.",
            "في القائمة عنوان وثلاثة مستويات وسطر فارغ وسؤال. الحروف الكبيرة والنقاط والأقواس والأرقام كلها محسوبة.",
            shapes.transcript,
          ],
        },
      },
    },
  });
}
