import { catalogue } from "@hilo/grader";
import { guessGame, type Rules, termsOf } from "@hilo/referee/rules";

export function guideOf(rules: Rules) {
  const { attempts, line, isUsual } = termsOf(guessGame, rules);
  // The last hint of each check is pseudo-code, which reads the same in every locale.
  const shapes = {
    seven: `\
attempts = ___
while not won and attempts ___ the limit:
    read a guess
    attempts = ___`,
    lastGuess: `\
while ___:
    ...
if ___:            <- not a test of attempts
    print the game-over line`,
    reveals: `\
after the loop:
    if ___:
        print ${isUsual("loss") ? '"Game over! ..."' : "the game-over line"} with ___`,
    countdown: `\
read a guess
attempts = ___
...
left = ___ - ___`,
    transcript: isUsual("remaining", "loss")
      ? `\
if ___ and ___:
    print "Attempts remaining: " and ___
...
print "Game over! The number was " and ___ and "."`
      : `\
if ___ and ___:
    print "${line("remaining", { left: "___" })}"
...
print "${line("loss", { secret: "___" })}"`,
  };

  return catalogue({
    en: {
      title: `${attempts.en.capital} attempts`,
      checks: {
        "limit.seven": {
          title: `The ${attempts.en.ordinal} wrong guess ends the game`,
          hints: [
            "Lose on purpose and count your guesses. How many did the game take?",
            `The loop goes on only while two things are both true: no win yet, and attempts to spare. Start the counter at 0 and add one for each guess. When it holds ${attempts.count}, should the loop run again?`,
            shapes.seven,
          ],
        },
        "limit.last-guess": {
          title: "A right guess on the last attempt wins",
          hints: [
            `A player who wins on the ${attempts.en.ordinal} guess has also used ${attempts.en.word} attempts. How do you tell them from one who lost?`,
            "Judge every guess before you look at the limit. Then decide the ending by whether the player won, not by the count.",
            shapes.lastGuess,
          ],
        },
        "limit.reveals": {
          title: "A lost game shows the secret",
          hints: [
            "Lose on purpose. Do you find out what the number was?",
            "The loop can now end in two ways, so being past it no longer means a win. Test for a loss there, and print the secret, not the last guess.",
            shapes.reveals,
          ],
        },
        "limit.countdown": {
          title: "The attempts left are counted right",
          hints: [
            `After one wrong guess out of ${attempts.en.word}, how many are left? What does your game say?`,
            "What is left is the limit less what has been used. Give the counter a starting value, and count the guess before you work that out.",
            shapes.countdown,
          ],
        },
        "limit.transcript": {
          title: "The countdown and game over have the exact words",
          hints: [
            "Play the lesson's lost game and compare the two, line by line.",
            `The countdown follows the reply to each wrong guess but the last.${isUsual("loss") ? " The game-over line ends with a full stop after the number." : ""}`,
            shapes.transcript,
          ],
        },
      },
    },
    ar: {
      title: attempts.ar.attempts,
      checks: {
        "limit.seven": {
          title: `التخمين الخاطئ ${attempts.ar.ordinal} ينهي اللعبة`,
          hints: [
            "اخسر عمدًا وعُدّ تخميناتك. كم تخمينًا قبلت اللعبة؟",
            `تستمر الحلقة ما دام أمران متحققين معًا: لا فوز بعد، وهناك محاولات باقية. ابدأ العدّاد من 0 وزده واحدًا مع كل تخمين. حين يبلغ ${attempts.count}، هل ينبغي أن تدور الحلقة مرة أخرى؟`,
            shapes.seven,
          ],
        },
        "limit.last-guess": {
          title: "التخمين الصحيح في المحاولة الأخيرة فوز",
          hints: [
            `من يفوز بالتخمين ${attempts.ar.ordinal} قد استعمل ${attempts.ar.ofAttempts} أيضًا. كيف تميّزه عمّن خسر؟`,
            "احكم على كل تخمين قبل أن تنظر إلى الحد. ثم حدّد النهاية بحسب فوز اللاعب، لا بحسب العدّاد.",
            shapes.lastGuess,
          ],
        },
        "limit.reveals": {
          title: "تكشف اللعبة الرقم السري عند الخسارة",
          hints: [
            "اخسر عمدًا. هل عرفت ما كان الرقم؟",
            "صار للحلقة نهايتان، فالخروج منها لم يعد يعني الفوز. افحص الخسارة بعدها، واطبع الرقم السري لا التخمين الأخير.",
            shapes.reveals,
          ],
        },
        "limit.countdown": {
          title: "عدد المحاولات الباقية صحيح",
          hints: [
            `بعد تخمين خاطئ واحد من ${attempts.ar.masculine}، كم يبقى؟ وماذا تقول لعبتك؟`,
            "الباقي هو الحد مطروحًا منه ما استُعمل. أعطِ العدّاد قيمة ابتدائية، واحسب التخمين قبل أن تحسب الباقي.",
            shapes.countdown,
          ],
        },
        "limit.transcript": {
          title: "سطرا العدّ التنازلي والخسارة مطابقان للمطلوب",
          hints: [
            "العب مثال الخسارة الوارد في الدرس وقارن سطرًا سطرًا.",
            `يأتي العدّ التنازلي بعد الرد على كل تخمين خاطئ إلا الأخير.${isUsual("loss") ? " وينتهي سطر الخسارة بنقطة بعد الرقم." : ""}`,
            shapes.transcript,
          ],
        },
      },
    },
  });
}
