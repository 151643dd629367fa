import { catalogue } from "@hilo/grader";
import { guessGame, type Rules, termsOf } from "@hilo/referee/rules";

export function guideOf(rules: Rules) {
  const { secret, line, isUsual, quote } = termsOf(guessGame, rules);
  // The last hint of each check is pseudo-code, which reads the same in every locale.
  const shapes = {
    low: `\
if guess ___ secret:
    print ___`,
    high: `\
if ___:
    ___
else if guess ___ secret:
    print ___`,
    correct: `\
if ___:
    ___
else if ___:
    ___
else:
    print ___`,
    transcript: isUsual("low", "high", "correct")
      ? `\
below the secret:  "Too ___! Try again."
above the secret:  "Too ___! Try again."
the secret itself: "___!"`
      : `\
below the secret:  "${line("low")}"
above the secret:  "${line("high")}"
the secret itself: "${line("correct")}"`,
  };

  return catalogue({
    en: {
      title: "Answer the guess",
      checks: {
        "feedback.low": {
          title: "A guess below the secret is called too low",
          hints: [
            `Say the secret is ${secret} and the guess is ${secret - 1}. Which of your lines runs?`,
            `"${quote("low", "Too low")}" describes the guess, so it belongs where the guess is smaller than the secret. Compare numbers, not text: as text, "9" comes after "73".`,
            shapes.low,
          ],
        },
        "feedback.high": {
          title: "A guess above the secret is called too high",
          hints: [
            `Say the secret is ${secret} and the guess is ${secret + 1}. Which of your lines runs?`,
            `"${quote("high", "Too high")}" belongs where the guess is greater than the secret. Join your tests with else, so that each guess gets just one reply.`,
            shapes.high,
          ],
        },
        "feedback.correct": {
          title: "The right guess is called correct",
          hints: [
            "If a guess is neither too low nor too high, what is left?",
            "A final else catches the equal case, as long as the tests above it leave that case out: <= and >= let it in. Remember too that a single = stores a value and does not compare.",
            shapes.correct,
          ],
        },
        "feedback.transcript": {
          title: "The three replies have the exact words",
          hints: [
            "Compare your three replies with the lesson's sample games.",
            isUsual("low", "high", "correct")
              ? "Each reply starts with a capital letter, has an exclamation mark, and stands on a line of its own."
              : "Copy each line exactly: capital letters, punctuation and numbers all count.",
            shapes.transcript,
          ],
        },
      },
    },
    ar: {
      title: "أجب عن التخمين",
      checks: {
        "feedback.low": {
          title: "التخمين الأصغر من الرقم السري يوصف بأنه منخفض",
          hints: [
            `افترض أن الرقم السري ${secret} والتخمين ${secret - 1}. أيّ أسطرك يُنفَّذ؟`,
            `عبارة "${quote("low", "Too low")}" تصف التخمين، فمكانها حيث يكون التخمين أصغر من الرقم السري. قارن أعدادًا لا نصوصًا: النص "9" يأتي بعد النص "73".`,
            shapes.low,
          ],
        },
        "feedback.high": {
          title: "التخمين الأكبر من الرقم السري يوصف بأنه مرتفع",
          hints: [
            `افترض أن الرقم السري ${secret} والتخمين ${secret + 1}. أيّ أسطرك يُنفَّذ؟`,
            `مكان عبارة "${quote("high", "Too high")}" حيث يكون التخمين أكبر من الرقم السري. اربط شروطك بـ else لينال كل تخمين ردًا واحدًا فقط.`,
            shapes.high,
          ],
        },
        "feedback.correct": {
          title: "التخمين الصحيح يوصف بأنه صحيح",
          hints: [
            "إن لم يكن التخمين منخفضًا ولا مرتفعًا، فماذا بقي؟",
            "تلتقط else الأخيرة حالة التساوي ما دامت الشروط قبلها لا تشملها، والعلامتان <= و >= تشملانها. وتذكّر أن علامة = الواحدة تخزّن قيمة ولا تقارن.",
            shapes.correct,
          ],
        },
        "feedback.transcript": {
          title: "الردود الثلاثة مطابقة للنص المطلوب",
          hints: [
            "قارن ردودك الثلاثة بأمثلة اللعب في الدرس.",
            isUsual("low", "high", "correct")
              ? "يبدأ كل رد بحرف كبير، وفيه علامة تعجب، ويقع في سطر مستقل."
              : "انسخ كل سطر كما هو: الحروف الكبيرة وعلامات الترقيم والأرقام كلها محسوبة.",
            shapes.transcript,
          ],
        },
      },
    },
  });
}
