import { catalogue, defineDiagnoses } from "@hilo/grader";

export const found = catalogue({
  en: {
    secretNotReported: (secret: number) => `The secret was ${secret}, and the end of the game does not report it.`,
    lossReportedAsWin: "The game was lost, but its report claims a win.",
    winReportedAsLoss: "The secret and the attempts are right, but a won game gets the report of a lost one.",
    resultUnread: "A lost game ends with the same report as a won one, in words that hilo does not know.",
    noFunction: (signature: string) => `There is no function ${signature}.`,
    otherParameters: (signature: string) => `The function is there, but it cannot be called as ${signature}.`,
    outOfReach: (name: string) => `${name} is inside a class or another function, where hilo cannot call it.`,
    needsMain: (call: string) =>
      `${call} works in the game, but hilo cannot call it alone: it needs what main sets up.`,
    didNotReturn: (call: string) => `${call} did not return.`,
    doesNotAsk: (call: string) => `${call} returned without asking for a level.`,
    returns: (call: string, value: number, wanted: number) => `${call} returned ${value}. It should return ${wanted}.`,
    returnsNoNumber: (call: string, wanted: number) => `${call} returned no number. It should return ${wanted}.`,
    valueNotReported: (call: string, value: number) =>
      `${call} does not report the ${value} that it was given in its place.`,
    wonIgnored: (call: string) => `${call} does not report the result that its last argument gives.`,
  },
  ar: {
    secretNotReported: (secret: number) => `كان الرقم السري ${secret}، ولا تذكره نهاية اللعبة.`,
    lossReportedAsWin: "انتهت اللعبة بالخسارة، لكن تقريرها يدّعي الفوز.",
    winReportedAsLoss: "الرقم السري وعدد المحاولات صحيحان، لكن اللعبة الفائزة تنال تقرير اللعبة الخاسرة.",
    resultUnread: "تنتهي اللعبة الخاسرة بتقرير اللعبة الفائزة نفسه، بكلمات لا يعرفها hilo.",
    noFunction: (signature: string) => `لا توجد الدالة ${signature}.`,
    otherParameters: (signature: string) => `الدالة موجودة، لكن لا يمكن استدعاؤها بالشكل ${signature}.`,
    outOfReach: (name: string) => `الدالة ${name} داخل صنف (class) أو داخل دالة أخرى، فلا يستطيع hilo استدعاءها.`,
    needsMain: (call: string) =>
      `يعمل ${call} داخل اللعبة، لكن hilo لا يستطيع استدعاءه وحده: فهو يحتاج إلى ما تجهّزه main.`,
    didNotReturn: (call: string) => `لم يكتمل الاستدعاء ${call}.`,
    doesNotAsk: (call: string) => `انتهى الاستدعاء ${call} دون أن يسأل عن المستوى.`,
    returns: (call: string, value: number, wanted: number) =>
      `أعاد الاستدعاء ${call} القيمة ${value}. وينبغي أن يعيد ${wanted}.`,
    returnsNoNumber: (call: string, wanted: number) => `لم يُعِد الاستدعاء ${call} عددًا. وينبغي أن يعيد ${wanted}.`,
    valueNotReported: (call: string, value: number) =>
      `لا يعرض الاستدعاء ${call} القيمة ${value} التي أُعطيها في موضعها من التقرير.`,
    wonIgnored: (call: string) => `لا يعرض الاستدعاء ${call} الفوز أو الخسارة بحسب وسيطه الأخير.`,
  },
});

export const causes = defineDiagnoses(
  catalogue({
    en: {
      "loss-reported-as-a-win": {
        cause: "The report's result does not depend on whether the game was won.",
        next: "Keep a variable that turns true only at a right guess, and let the report test it.",
      },
      "function-missing": {
        cause: "The function is not written yet, or its name is spelt another way.",
        next: "Write it with exactly this name, outside every other function.",
      },
      "function-parameters-differ": {
        cause: "The function takes other parameters than the lesson's.",
        next: "Give it the same parameters, in the same order.",
      },
      "signs-reversed": {
        cause: "The results for a low and a high guess have changed places, or the two parameters have.",
        next: "The guess comes first. Return -1 when it is below the number, and 1 when it is above.",
      },
      "returns-the-difference": {
        cause: "The function returns how far off the guess is.",
        next: "Return only -1, 0 or 1.",
      },
      "returns-the-choice": {
        cause: "The function returns the number that was typed.",
        next: "Turn the choice into the top of its range, and return that.",
      },
    },
    ar: {
      "loss-reported-as-a-win": {
        cause: "سطر Result في التقرير لا يتغير بحسب الفوز أو الخسارة.",
        next: "استعمل متغيرًا لا يصير true إلا عند التخمين الصحيح، واجعل التقرير يفحصه.",
      },
      "function-missing": {
        cause: "لم تُكتب الدالة بعد، أو أن اسمها مكتوب بشكل آخر.",
        next: "اكتبها بهذا الاسم تمامًا، خارج كل الدوال الأخرى.",
      },
      "function-parameters-differ": {
        cause: "معاملات الدالة تختلف عمّا في الدرس.",
        next: "أعطِها المعاملات نفسها، بالترتيب نفسه.",
      },
      "signs-reversed": {
        cause: "القيمتان المعادتان للتخمين المنخفض والمرتفع معكوستان، أو أن ترتيب المعاملين معكوس.",
        next: "التخمين يأتي أولًا. أعد -1 إذا كان أصغر من الرقم، و 1 إذا كان أكبر منه.",
      },
      "returns-the-difference": {
        cause: "تعيد الدالة الفرق بين التخمين والرقم السري.",
        next: "أعد -1 أو 0 أو 1 فقط.",
      },
      "returns-the-choice": {
        cause: "تعيد الدالة العدد الذي كتبه اللاعب.",
        next: "حوّل الاختيار إلى الحد الأعلى لمداه، وأعد ذلك الحد.",
      },
    },
  }),
);
