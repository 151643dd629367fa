import { catalogue } from "@hilo/grader";
import { guessGame, type Rules, termsOf } from "@hilo/referee/rules";

export function guideOf(rules: Rules) {
  const { attempts, line, isUsual } = termsOf(guessGame, rules);
  // The last hint of each check is pseudo-code, which reads the same in every locale.
  const shapes = {
    shown: `\
after the loop:
    if ___:
        score = ___
        print ___`,
    order: "score = ___ - ___ * ___",
    transcript: isUsual("score") ? 'print "Final ___    : " and ___' : `print "${line("score", { score: "___" })}"`,
  };

  return catalogue({
    en: {
      title: "Score a win",
      checks: {
        "score.shown": {
          title: "A win prints a score",
          hints: [
            "Win a game. Is there a score on the screen?",
            "After the loop you know whether the player won and how many attempts it took. Work out the score there, and print it.",
            shapes.shown,
          ],
        },
        "score.order": {
          title: "Fewer attempts earn a better score",
          hints: [
            `Win once in one attempt and once in ${attempts.en.word}. Which game scored more?`,
            "Start from a full score and take something off for each attempt. Do the sum after the loop: a variable keeps the value it was given, and does not follow the counter.",
            shapes.order,
          ],
        },
        "score.transcript": {
          title: "The score line has the exact words",
          hints: [
            "Compare your score line with the last line of the lesson's sample game.",
            isUsual("score")
              ? "Both words start with a capital letter. Four spaces, a colon and one more space come before the number."
              : "Copy each line exactly: capital letters, punctuation and numbers all count.",
            shapes.transcript,
          ],
        },
      },
    },
    ar: {
      title: "احسب نقاط الفوز",
      checks: {
        "score.shown": {
          title: "يطبع الفوز نتيجة",
          hints: [
            "افز بلعبة. هل تظهر نتيجة على الشاشة؟",
            "بعد الحلقة تعرف هل فاز اللاعب وكم محاولة استعمل. احسب النتيجة هناك واطبعها.",
            shapes.shown,
          ],
        },
        "score.order": {
          title: "المحاولات الأقل تنال نتيجة أعلى",
          hints: [
            `افز مرة بمحاولة واحدة ومرة ${attempts.count > 10 ? "بـ " : "ب"}${attempts.ar.feminine}. أيّ اللعبتين نالت نتيجة أعلى؟`,
            "ابدأ من النتيجة الكاملة واطرح منها شيئًا عن كل محاولة. أجرِ الحساب بعد الحلقة: فالمتغير يحتفظ بالقيمة التي أُعطيها ولا يتبع العدّاد.",
            shapes.order,
          ],
        },
        "score.transcript": {
          title: "سطر النتيجة مطابق للنص المطلوب",
          hints: [
            "قارن سطر النتيجة عندك بآخر سطر من مثال اللعب في الدرس.",
            isUsual("score")
              ? "تبدأ الكلمتان بحرف كبير. وتسبق الرقمَ أربعُ مسافات ثم نقطتان ثم مسافة."
              : "انسخ كل سطر كما هو: الحروف الكبيرة وعلامات الترقيم والأرقام كلها محسوبة.",
            shapes.transcript,
          ],
        },
      },
    },
  });
}
