import { catalogue, defineDiagnoses } from "@hilo/grader";

export const found = catalogue({
  en: {
    notClose: (secret: number, guess: number) =>
      `The secret was ${secret}, so the guess ${guess} was very close. The program did not say so.`,
    closeTooFar: (secret: number, guess: number) =>
      `The secret was ${secret}, so the guess ${guess} was six away. The program called it close.`,
    rightIsClose: (secret: number) => `The guess ${secret} was exactly right, but the program called it close.`,
    nearGuessesAreFree: "After seven wrong guesses that were all very close, the program asked for another.",
    nearGuessesEndEarly: (count: number) =>
      `When the wrong guesses are very close, the round ends after guess number ${count}. It should allow 7.`,
    noOfferAfterWin: "After a win, the program does not offer another round.",
    noOfferAfterLoss: "After a loss, the program does not offer another round.",
    noSecondOffer: "After the second round, the program does not offer another.",
    noDoesNotEnd: 'The answer "n" does not end the program.',
    yesDoesNotStart: 'The answer "y" does not start a new round.',
    sameSecret: (secret: number) => `The second round has the same secret as the first, ${secret}.`,
    sameSeed: "The second round starts the generator from the same seed as the first, so it draws the same secret.",
    roundHasNoAttempts: "The second round ends before it has judged a guess.",
    otherLimit: "The second round does not allow as many attempts as the first.",
    otherRange: "The second round does not draw its secret from 1 to 100, as the first does.",
    lossUnlikeFirst: "The second round was lost, but it does not end as a lost first round does.",
    winCalledLoss: "The second round was won, but the program also says that it was lost.",
  },
  ar: {
    notClose: (secret: number, guess: number) =>
      `كان الرقم السري ${secret}، فالتخمين ${guess} قريب جدًا. لكن البرنامج لم يقل ذلك.`,
    closeTooFar: (secret: number, guess: number) =>
      `كان الرقم السري ${secret}، فالتخمين ${guess} يبعد عنه 6. لكن البرنامج وصفه بأنه قريب.`,
    rightIsClose: (secret: number) => `كان التخمين ${secret} صحيحًا تمامًا، لكن البرنامج وصفه بأنه قريب.`,
    nearGuessesAreFree: "بعد سبعة تخمينات خاطئة كلها قريبة جدًا، طلب البرنامج تخمينًا آخر.",
    nearGuessesEndEarly: (count: number) =>
      `حين تكون التخمينات الخاطئة قريبة جدًا، تنتهي الجولة بعد التخمين رقم ${count}. والمطلوب أن تسمح بسبعة.`,
    noOfferAfterWin: "لا يعرض البرنامج جولة أخرى بعد الفوز.",
    noOfferAfterLoss: "لا يعرض البرنامج جولة أخرى بعد الخسارة.",
    noSecondOffer: "لا يعرض البرنامج جولة أخرى بعد الجولة الثانية.",
    noDoesNotEnd: 'الجواب "n" لا ينهي البرنامج.',
    yesDoesNotStart: 'الجواب "y" لا يبدأ جولة جديدة.',
    sameSecret: (secret: number) => `الرقم السري في الجولة الثانية هو نفسه في الأولى: ${secret}.`,
    sameSeed: "تبدأ الجولة الثانية المولّد من البذرة نفسها التي بدأت بها الأولى، فتسحب الرقم السري نفسه.",
    roundHasNoAttempts: "تنتهي الجولة الثانية قبل أن تحكم على أي تخمين.",
    otherLimit: "عدد المحاولات المسموح بها في الجولة الثانية يختلف عنه في الأولى.",
    otherRange: "لا تسحب الجولة الثانية رقمها السري من 1 إلى 100 كما تفعل الأولى.",
    lossUnlikeFirst: "خسر اللاعب الجولة الثانية، لكنها لا تنتهي كما تنتهي الجولة الأولى عند الخسارة.",
    winCalledLoss: "فاز اللاعب بالجولة الثانية، لكن البرنامج يقول أيضًا إنه خسرها.",
  },
});

export const causes = defineDiagnoses(
  catalogue({
    en: {
      "close-never-reached": {
        cause:
          "There is no test for a close guess, or it comes after the tests for low and high, which catch every wrong guess first.",
        next: "Test for a close guess before you test for low and high.",
      },
      "close-on-one-side": {
        cause: "The distance is negative on one side of the secret, and the test misses that side.",
        next: "Take the absolute value of the difference.",
      },
      "close-stops-short": {
        cause: "A guess exactly five away is left out.",
        next: "Use <= 5 rather than < 5.",
      },
      "close-reaches-too-far": {
        cause: "The test lets in guesses that are more than five away.",
        next: "Compare the absolute value of the difference with 5.",
      },
      "close-takes-in-the-secret": {
        cause: "A right guess is 0 away from the secret, so it passes the test for a close guess too.",
        next: "Test for a right guess first, and for a close one only if it was wrong.",
      },
      "close-guess-not-counted": {
        cause: "The branch for a close guess skips the line that counts attempts.",
        next: "Count each guess straight after it is read.",
      },
      "replay-keeps-the-secret": {
        cause: "The secret is drawn once, outside the loop of rounds.",
        next: "Draw it at the start of each round.",
      },
      "replay-draws-otherwise": {
        cause: "The secret is drawn in two places, and the two formulas differ.",
        next: "Draw it in one place, at the start of each round.",
      },
      "replay-reuses-the-seed": {
        cause: "Each round seeds the generator again, with a value that was worked out only once.",
        next: "Seed once, at the start of main, and only draw in each round.",
      },
      "replay-keeps-the-count": {
        cause: "Something from the last round is kept: the count of attempts, or the note that it was won.",
        next: "Set both back at the start of each round.",
      },
    },
    ar: {
      "close-never-reached": {
        cause: "لا يوجد شرط للتخمين القريب، أو أنه يأتي بعد شرطي المنخفض والمرتفع، وهما يلتقطان كل تخمين خاطئ قبله.",
        next: "افحص التخمين القريب قبل أن تفحص المنخفض والمرتفع.",
      },
      "close-on-one-side": {
        cause: "يكون الفرق سالبًا في إحدى جهتي الرقم السري، والشرط يغفل تلك الجهة.",
        next: "خذ القيمة المطلقة للفرق.",
      },
      "close-stops-short": {
        cause: "لا يشمل الشرط التخمين الذي يبعد 5 بالضبط.",
        next: "استعمل <= 5 بدل < 5.",
      },
      "close-reaches-too-far": {
        cause: "يقبل الشرط تخمينات تبعد أكثر من 5.",
        next: "قارن القيمة المطلقة للفرق بالعدد 5.",
      },
      "close-takes-in-the-secret": {
        cause: "بُعد التخمين الصحيح عن الرقم السري صفر، فيحقق شرط التخمين القريب أيضًا.",
        next: "افحص التخمين الصحيح أولًا، ولا تفحص القرب إلا إذا كان التخمين خاطئًا.",
      },
      "close-guess-not-counted": {
        cause: "فرع التخمين القريب يتخطى السطر الذي يعدّ المحاولات.",
        next: "احسب كل تخمين فور قراءته.",
      },
      "replay-keeps-the-secret": {
        cause: "يُسحب الرقم السري مرة واحدة، خارج حلقة الجولات.",
        next: "اسحبه في بداية كل جولة.",
      },
      "replay-draws-otherwise": {
        cause: "يُسحب الرقم السري في موضعين، والصيغتان مختلفتان.",
        next: "اسحبه في موضع واحد، في بداية كل جولة.",
      },
      "replay-reuses-the-seed": {
        cause: "تعيد كل جولة بذر المولّد بقيمة حُسبت مرة واحدة فقط.",
        next: "ابذر المولّد مرة واحدة في أول main، واكتفِ بالسحب في كل جولة.",
      },
      "replay-keeps-the-count": {
        cause: "يبقى شيء من الجولة السابقة: عدّاد المحاولات، أو المتغير الذي يحفظ الفوز.",
        next: "أعد كليهما إلى قيمته الابتدائية في بداية كل جولة.",
      },
    },
  }),
);
