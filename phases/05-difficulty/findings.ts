import { catalogue, defineDiagnoses } from "@hilo/grader";

export const found = catalogue({
  en: {
    noMenu: "The program does not ask for a level before the first guess.",
    cannotBePlayed: (level: number) => `At level ${level}, no guess tells anything about the secret.`,
  },
  ar: {
    noMenu: "لا يسأل البرنامج عن المستوى قبل أول تخمين.",
    cannotBePlayed: (level: number) => `في المستوى ${level} لا يكشف أي تخمين شيئًا عن الرقم السري.`,
  },
});

export const causes = defineDiagnoses(
  catalogue({
    en: {
      "no-menu": {
        cause: "There is no menu yet, or it comes after the guessing has begun.",
        next: "Print the menu and read the choice, above the line that draws the secret.",
      },
      "choice-never-read": {
        cause: "The menu is printed, but nothing reads the player's choice.",
        next: "Read a number straight after the menu.",
      },
      "drawn-before-the-menu": {
        cause: "The secret is drawn before the level is chosen, so the choice comes too late to change it.",
        next: "Move the line that draws the secret below the menu, and give it the chosen top.",
      },
      "choice-ignored": {
        cause:
          "Every level gives the same range: the chosen top is not used in the draw, or no branch matches the choice.",
        next: "Draw with the chosen top, and check that the choice is a number and not text when you compare it.",
      },
      "level-gets-another-range": {
        cause: "This choice ends up with another level's range.",
        next: "Follow the choice through your branches. In a switch, each case needs its break.",
      },
      "choice-used-as-the-top": {
        cause: "The choice itself, 1, 2 or 3, is used as the top of the range.",
        next: "Turn the choice into 50, 100 or 500, and draw with that.",
      },
      "level-top-wrong": {
        cause: "This level's range is not the one in the menu.",
        next: "Levels 1, 2 and 3 run from 1 to 50, 100 and 500.",
      },
    },
    ar: {
      "no-menu": {
        cause: "لا توجد قائمة بعد، أو أنها تأتي بعد بدء التخمين.",
        next: "اطبع القائمة واقرأ الاختيار قبل السطر الذي يسحب الرقم السري.",
      },
      "choice-never-read": {
        cause: "تُطبع القائمة، لكن لا شيء يقرأ اختيار اللاعب.",
        next: "اقرأ عددًا بعد القائمة مباشرة.",
      },
      "drawn-before-the-menu": {
        cause: "يُسحب الرقم السري قبل اختيار المستوى، فلا يؤثر فيه الاختيار.",
        next: "انقل سطر سحب الرقم السري إلى ما بعد القائمة، وأعطِه الحد الأعلى المختار.",
      },
      "choice-ignored": {
        cause: "كل المستويات تعطي المدى نفسه: فالحد الأعلى المختار لا يُستعمل في السحب، أو لا يوجد فرع يطابق الاختيار.",
        next: "اسحب بالحد الأعلى المختار، وتأكد عند المقارنة أن الاختيار عدد لا نص.",
      },
      "level-gets-another-range": {
        cause: "يؤدي هذا الاختيار إلى مدى مستوى آخر.",
        next: "تتبّع الاختيار في فروع شيفرتك. في switch تحتاج كل case إلى break.",
      },
      "choice-used-as-the-top": {
        cause: "يُستعمل الاختيار نفسه، 1 أو 2 أو 3، حدًّا أعلى للمدى.",
        next: "حوّل الاختيار إلى 50 أو 100 أو 500، واسحب بهذا العدد.",
      },
      "level-top-wrong": {
        cause: "مدى هذا المستوى غير المذكور في القائمة.",
        next: "يبدأ المدى من 1، وينتهي عند 50 في المستوى 1، وعند 100 في المستوى 2، وعند 500 في المستوى 3.",
      },
    },
  }),
);
