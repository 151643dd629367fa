import { catalogue } from "@hilo/grader";
import { guessGame, type Rules, termsOf } from "@hilo/referee/rules";

export function guideOf(rules: Rules) {
  const { line, isUsual } = termsOf(guessGame, rules);
  // The last hint of each check is pseudo-code, which reads the same in every locale.
  const shapes = {
    reads: `\
secret = ___
guess = read ___ from the keyboard, as a ___`,
    prompts: `\
print "___"
guess = ___`,
    transcript: isUsual("prompt")
      ? 'print "Enter ___ ___: " with no new line after it'
      : `print "${line("prompt")}" with no new line after it`,
  };

  return catalogue({
    en: {
      title: "Read a guess",
      checks: {
        "input.reads": {
          title: "The game waits for a guess, then carries on",
          hints: [
            "Run your game. Does it stop for you to type, and go on after one press of Enter?",
            "Read one whole number into a variable. In C, scanf needs & before the variable and nothing after %d. In TypeScript, await the question, turn the answer into a number, and close readline at the end.",
            shapes.reads,
          ],
        },
        "input.prompts": {
          title: "The game asks before it waits",
          hints: [
            "A player who sees an empty screen does not know that it is their turn.",
            "Lines run from top to bottom, and reading stops the program. So the question has to be printed before the line that reads.",
            shapes.prompts,
          ],
        },
        "input.transcript": {
          title: "The prompt has the exact words",
          hints: [
            "Compare your prompt with the lesson's, one letter at a time.",
            isUsual("prompt")
              ? "Capital letters and punctuation count. The prompt ends with a colon and a space, and the player types on the same line."
              : "Copy each line exactly: capital letters, punctuation and numbers all count.",
            shapes.transcript,
          ],
        },
      },
    },
    ar: {
      title: "اقرأ تخمينًا",
      checks: {
        "input.reads": {
          title: "تنتظر اللعبة تخمينًا ثم تتابع",
          hints: [
            "شغّل لعبتك. هل تتوقف لتكتب، ثم تتابع بعد ضغطة واحدة على Enter؟",
            "اقرأ عددًا صحيحًا واحدًا في متغير. في C تحتاج scanf إلى & قبل المتغير، ولا يُكتب شيء بعد %d. وفي TypeScript انتظر السؤال بـ await، وحوّل الجواب إلى عدد، وأغلق readline في النهاية.",
            shapes.reads,
          ],
        },
        "input.prompts": {
          title: "تسأل اللعبة قبل أن تنتظر",
          hints: [
            "اللاعب الذي يرى شاشة فارغة لا يعرف أن الدور دوره.",
            "تُنفَّذ الأسطر من الأعلى إلى الأسفل، والقراءة توقف البرنامج. لذلك يجب أن يُطبع السؤال قبل سطر القراءة.",
            shapes.prompts,
          ],
        },
        "input.transcript": {
          title: "نص السؤال مطابق للمطلوب",
          hints: [
            "قارن سؤالك بالسؤال الوارد في الدرس حرفًا حرفًا.",
            isUsual("prompt")
              ? "الحروف الكبيرة وعلامات الترقيم محسوبة. ينتهي السؤال بنقطتين ومسافة، ويكتب اللاعب على السطر نفسه."
              : "انسخ كل سطر كما هو: الحروف الكبيرة وعلامات الترقيم والأرقام كلها محسوبة.",
            shapes.transcript,
          ],
        },
      },
    },
  });
}
