import { catalogue } from "@hilo/grader";

const verdicts: Readonly<Record<string, string>> = { low: "too low", high: "too high", correct: "right" };
const spoken = (label: string): string =>
  label
    .split("+")
    .map((each) => verdicts[each])
    .join(" and also ");
const after = (typed: string | undefined): string =>
  typed === undefined ? "before it read anything" : `after "${typed}" was typed`;

const verdictsInArabic: Readonly<Record<string, string>> = { low: "منخفض", high: "مرتفع", correct: "صحيح" };
const spokenInArabic = (label: string): string =>
  label
    .split("+")
    .map((each) => verdictsInArabic[each])
    .join(" و");
const afterInArabic = (typed: string | undefined): string =>
  typed === undefined ? "قبل أن يقرأ شيئًا" : `بعد كتابة "${typed}"`;

/** What was observed, with no claim about why. */
export const seen = catalogue({
  en: {
    crashed: (typed: string | undefined) => `The program crashed ${after(typed)}.`,
    stuck: (typed: string | undefined) =>
      `The program got stuck ${after(typed)}: it neither asked for anything nor ended.`,
    endless: (typed: string | undefined) => `The program printed without end ${after(typed)}.`,
    crashedAtTheEnd: "The game ends when it should, but the program then crashes.",
    neverDraws: "The program never asked the random generator for a number.",
    alwaysSecret: (secret: number) => `The secret was ${secret} in every run.`,
    followsClock: "The secret goes up by one each second, so it is the time and not a random number.",
    ownGenerator: "The secret changes from run to run, but comes from no random generator that hilo knows.",
    seedUnseen: "How this generator is seeded cannot be seen until the game answers guesses.",
    sameEveryRun: "The random generator starts from the same seed in every run, so the secret is always the same.",
    rangeUnseen: "The range cannot be seen yet, so it is not marked.",
    rangeSampled: (low: number, top: number) =>
      `The generator cannot be steered. The secrets that were seen ran from ${low} to ${top}; the very ends were not all seen.`,
    range: (low: number, top: number, first: number, last: number) =>
      `Your secret runs from ${low} to ${top}. It should run from ${first} to ${last}.`,
    rangeAtLeast: (low: number, top: number, first: number, last: number) =>
      `The secrets that were seen reach from ${low} to ${top}. They should run from ${first} to ${last}.`,
    secretHasFraction: (below: number) =>
      `The guess ${below} is too low and ${below + 1} is too high, so the secret is not a whole number.`,
    guessRefused: (guess: number, first: number, last: number) =>
      `The guess ${guess} gets no verdict, so not every secret from ${first} to ${last} can be guessed.`,
    alwaysTooLow: (last: number) => `With the highest draw, every guess is called too low, ${last} and above too.`,
    secretShown: (secret: number) => `The secret, ${secret}, is printed before the game is over.`,
    drawShown: "The program prints the number that it drew.",
    neverReads: "The program ended without waiting for a guess.",
    unknownWords: (reply: string) =>
      `The replies differ as they should, but in words that hilo does not know: ${reply}`,
    noVerdict: (secret: number, guess: number, truth: string) =>
      `The secret was ${secret} and the guess was ${guess}. The program did not say that the guess was ${spoken(truth)}.`,
    wrongVerdict: (secret: number, guess: number, truth: string, said: string) =>
      `The secret was ${secret}, so the guess ${guess} was ${spoken(truth)}. The program said that it was ${spoken(said)}.`,
    sameAnswer: "The program gives the same answer to low, high and right guesses.",
    everyGuessWins: "The program calls every guess right.",
    firstGuessIgnored: "The first guess gets no answer: the program just asks again.",
    endsAfterWrongGuess: (guess: number) => `After the wrong guess ${guess}, the program did not ask for another.`,
    neverEnds: "After the right guess the program does not end, though it asks for nothing more.",
    asksAfterWin: (secret: number) => `After the right guess, ${secret}, the program asked for another.`,
    secretChanged: (secret: number, guess: number) =>
      `The game began with the secret ${secret}, but the guess ${guess} was compared with another number.`,
    noWhile: "The code has no while or do-while loop.",
    limit: (limit: number, wanted: number) =>
      `The game ended after ${limit} wrong guesses. It should end after ${wanted}.`,
    noLimit: (tried: number) => `The game was still asking after ${tried} wrong guesses. It should end after 7.`,
    lastGuessLoses: (secret: number, attempt: number) =>
      `The right guess, ${secret}, came on attempt ${attempt}, the last one. It was treated as a loss.`,
    lossCalledWin: (secret: number, guess: number) =>
      `The secret was ${secret} and the last guess was ${guess}, but the program called it right.`,
    secretNotRevealed: (secret: number) => `The game was lost, and the secret, ${secret}, was not shown.`,
    falseSecret: (secret: number, shown: number) => `The secret was ${secret}, but the program gives it as ${shown}.`,
    attemptsNotShown: (attempts: number) =>
      `The game took ${attempts} attempts, and its ending does not show that number.`,
    attemptsWrong: (attempts: number, stated: number) =>
      `The game took ${attempts} attempts, but the program says ${stated}.`,
    breaksOnLetters: 'Typing "abc" makes the program crash or run without end.',
    breaksOnEnd: "When the input ends (Ctrl-D), the program crashes or runs without end.",
    lettersWin: 'Typing "abc" wins the game.',
    warnings: "The compiler or type checker has doubts about the code.",
  },
  ar: {
    crashed: (typed: string | undefined) => `انهار البرنامج ${afterInArabic(typed)}.`,
    stuck: (typed: string | undefined) => `علق البرنامج ${afterInArabic(typed)}: فلم يطلب شيئًا ولم ينتهِ.`,
    endless: (typed: string | undefined) => `ظل البرنامج يطبع بلا نهاية ${afterInArabic(typed)}.`,
    crashedAtTheEnd: "تنتهي اللعبة في وقتها، لكن البرنامج ينهار بعد ذلك.",
    neverDraws: "لم يطلب البرنامج أي عدد من مولّد الأرقام العشوائية.",
    alwaysSecret: (secret: number) => `كان الرقم السري ${secret} في كل تشغيل.`,
    followsClock: "يزيد الرقم السري واحدًا كل ثانية، فهو الوقت وليس رقمًا عشوائيًا.",
    ownGenerator: "يتغير الرقم السري من تشغيل إلى آخر، لكنه لا يأتي من مولّد يعرفه hilo.",
    seedUnseen: "لا يمكن معرفة بذرة هذا المولّد حتى ترد اللعبة على التخمينات.",
    sameEveryRun: "يبدأ المولّد من البذرة نفسها في كل تشغيل، فلا يتغير الرقم السري أبدًا.",
    rangeUnseen: "لا يمكن معرفة المدى بعد، فلم يدخل في التقييم.",
    rangeSampled: (low: number, top: number) =>
      `لا يمكن التحكم في المولّد. تراوحت الأرقام السرية التي ظهرت بين ${low} و ${top}، ولم يُتحقق من بلوغ طرفي المدى كليهما.`,
    range: (low: number, top: number, first: number, last: number) =>
      `مدى رقمك السري من ${low} إلى ${top}. والمطلوب من ${first} إلى ${last}.`,
    rangeAtLeast: (low: number, top: number, first: number, last: number) =>
      `تمتد الأرقام السرية التي ظهرت من ${low} إلى ${top}. والمطلوب من ${first} إلى ${last}.`,
    secretHasFraction: (below: number) =>
      `التخمين ${below} منخفض والتخمين ${below + 1} مرتفع، فالرقم السري ليس عددًا صحيحًا.`,
    guessRefused: (guess: number, first: number, last: number) =>
      `لا ينال التخمين ${guess} أي حكم، فلا يمكن تخمين كل رقم سري من ${first} إلى ${last}.`,
    alwaysTooLow: (last: number) => `عند أعلى سحب يوصف كل تخمين بأنه منخفض، حتى ${last} وما فوقه.`,
    secretShown: (secret: number) => `يُطبع الرقم السري ${secret} قبل أن تنتهي اللعبة.`,
    drawShown: "يطبع البرنامج العدد الذي سحبه.",
    neverReads: "انتهى البرنامج دون أن ينتظر تخمينًا.",
    unknownWords: (reply: string) => `تختلف الردود كما ينبغي، لكن بكلمات لا يعرفها hilo: ${reply}`,
    noVerdict: (secret: number, guess: number, truth: string) =>
      `كان الرقم السري ${secret} والتخمين ${guess}. ولم يقل البرنامج إن التخمين ${spokenInArabic(truth)}.`,
    wrongVerdict: (secret: number, guess: number, truth: string, said: string) =>
      `كان الرقم السري ${secret}، فالتخمين ${guess} ${spokenInArabic(truth)}. لكن البرنامج قال إنه ${spokenInArabic(said)}.`,
    sameAnswer: "يعطي البرنامج الرد نفسه للتخمين المنخفض والمرتفع والصحيح.",
    everyGuessWins: "يصف البرنامج كل تخمين بأنه صحيح.",
    firstGuessIgnored: "لا ينال التخمين الأول ردًا: يكتفي البرنامج بإعادة السؤال.",
    endsAfterWrongGuess: (guess: number) => `بعد التخمين الخاطئ ${guess} لم يطلب البرنامج تخمينًا آخر.`,
    neverEnds: "لا ينتهي البرنامج بعد التخمين الصحيح، مع أنه لا يطلب شيئًا آخر.",
    asksAfterWin: (secret: number) => `بعد التخمين الصحيح ${secret} طلب البرنامج تخمينًا آخر.`,
    secretChanged: (secret: number, guess: number) =>
      `بدأت اللعبة بالرقم السري ${secret}، لكن التخمين ${guess} قورن برقم آخر.`,
    noWhile: "ليس في الشيفرة حلقة while ولا do-while.",
    limit: (limit: number, wanted: number) =>
      `انتهت اللعبة بعد التخمين الخاطئ رقم ${limit}. وينبغي أن تنتهي بعد التخمين الخاطئ رقم ${wanted}.`,
    noLimit: (tried: number) =>
      `ظلت اللعبة تسأل بعد التخمين الخاطئ رقم ${tried}. وينبغي أن تنتهي بعد التخمين الخاطئ رقم 7.`,
    lastGuessLoses: (secret: number, attempt: number) =>
      `جاء التخمين الصحيح ${secret} في المحاولة رقم ${attempt}، وهي الأخيرة، لكنه عُدّ خسارة.`,
    lossCalledWin: (secret: number, guess: number) =>
      `كان الرقم السري ${secret} والتخمين الأخير ${guess}، لكن البرنامج وصفه بأنه صحيح.`,
    secretNotRevealed: (secret: number) => `انتهت اللعبة بالخسارة، ولم يُعرض الرقم السري ${secret}.`,
    falseSecret: (secret: number, shown: number) => `كان الرقم السري ${secret}، لكن البرنامج يقول إنه ${shown}.`,
    attemptsNotShown: (attempts: number) => `كان عدد المحاولات ${attempts}، ولا يظهر هذا العدد في نهاية اللعبة.`,
    attemptsWrong: (attempts: number, stated: number) =>
      `كان عدد المحاولات ${attempts}، لكن البرنامج يقول إنه ${stated}.`,
    breaksOnLetters: 'كتابة "abc" تجعل البرنامج ينهار أو يعمل بلا نهاية.',
    breaksOnEnd: "عند انتهاء الإدخال (Ctrl-D) ينهار البرنامج أو يعمل بلا نهاية.",
    lettersWin: 'كتابة "abc" تؤدي إلى الفوز باللعبة.',
    warnings: "لدى المترجم أو فاحص الأنواع تحذيرات بشأن الشيفرة.",
  },
});
