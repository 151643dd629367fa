import { catalogue, defineDiagnoses } from "@hilo/grader";

export const found = catalogue({
  en: {
    givesUp: (limit: number) => `The game ended after ${limit} wrong guesses. It should go on until the right one.`,
    noConstant: (secret: number) => `The secret is ${secret}, but no named constant holds it.`,
    constantIgnored: (secret: number, fresh: number) =>
      `In a copy with the constant changed from ${secret} to ${fresh}, the game does not play the new secret throughout.`,
    notWarned: (outside: number, inside: number) =>
      `The guess ${outside} is outside the range, but it gets the same reply as ${inside}.`,
    warnedInside: (guess: number) => `The guess ${guess} is inside the range, but it gets the warning.`,
    endsAfterWarning: (guess: number) => `After the guess ${guess}, the game does not go on.`,
    noBounds: "The program does not ask for the range before the first guess.",
    boundsUnplayable: (low: number, top: number) =>
      `With the range ${low} to ${top}, no guess inside it finds the secret.`,
    noRecording: 'There is no file named "typescript" beside the program.',
    noBuildRecorded: "The recording does not show the program being built.",
    tooFewGames: (games: number) => `The recording should show two games or more. It shows ${games}.`,
  },
  ar: {
    givesUp: (limit: number) => `انتهت اللعبة بعد التخمين الخاطئ رقم ${limit}. وينبغي أن تستمر حتى التخمين الصحيح.`,
    noConstant: (secret: number) => `الرقم السري هو ${secret}، لكنه ليس محفوظًا في ثابت له اسم.`,
    constantIgnored: (secret: number, fresh: number) =>
      `في نسخة غُيّر فيها الثابت من ${secret} إلى ${fresh}، لا تستعمل اللعبة الرقم السري الجديد في كل المواضع.`,
    notWarned: (outside: number, inside: number) =>
      `التخمين ${outside} خارج المدى، لكنه ينال الرد نفسه الذي يناله ${inside}.`,
    warnedInside: (guess: number) => `التخمين ${guess} داخل المدى، لكنه ينال التنبيه.`,
    endsAfterWarning: (guess: number) => `لا تستمر اللعبة بعد التخمين ${guess}.`,
    noBounds: "لا يسأل البرنامج عن المدى قبل أول تخمين.",
    boundsUnplayable: (low: number, top: number) =>
      `في المدى من ${low} إلى ${top}، لا يصيب الرقمَ السري أيُّ تخمين داخله.`,
    noRecording: 'لا يوجد بجانب البرنامج ملف اسمه "typescript".',
    noBuildRecorded: "لا يُظهر التسجيل بناء البرنامج.",
    tooFewGames: (games: number) => `ينبغي أن يُظهر التسجيل لعبتين على الأقل. وعدد الألعاب فيه ${games}.`,
  },
});

export const causes = defineDiagnoses(
  catalogue({
    en: {
      "has-a-limit": {
        cause: "The loop counts the guesses and stops, but this game has no limit.",
        next: "Let only a right guess end the loop.",
      },
      "secret-not-defined": {
        cause: "The secret is a plain number or a variable. This assignment asks for a #define.",
        next: "Name it with #define above main, and use the name everywhere.",
      },
      "secret-not-named": {
        cause: "The secret is a plain number, or a variable that could change.",
        next: "Name it once as a constant, and use the name everywhere.",
      },
      "secret-written-twice": {
        cause: "The number itself is still written somewhere, in place of its name.",
        next: "Search your program for the secret. It should appear once.",
      },
      "warning-at-the-bounds": {
        cause: "The test takes in the ends of the range, which are fair guesses.",
        next: "Use < and > rather than <= and >=.",
      },
      "warning-ends-the-game": {
        cause: "The warning's branch leaves the loop or the program.",
        next: "Print the warning, and let the loop go round again.",
      },
      "secret-ignores-the-bounds": {
        cause: "The formula for the secret does not follow both of the player's numbers.",
        next: "Draw after asking. There are highest - lowest + 1 choices, starting from lowest.",
      },
    },
    ar: {
      "has-a-limit": {
        cause: "تعدّ الحلقة التخمينات ثم تتوقف، لكن لا حد للمحاولات في هذه اللعبة.",
        next: "اجعل التخمين الصحيح وحده ينهي الحلقة.",
      },
      "secret-not-defined": {
        cause: "الرقم السري عدد مكتوب مباشرة أو متغير. وهذا الواجب يطلب #define.",
        next: "سمِّه بـ #define قبل main، واستعمل الاسم في كل موضع.",
      },
      "secret-not-named": {
        cause: "الرقم السري عدد مكتوب مباشرة، أو متغير قد تتبدل قيمته.",
        next: "سمِّه مرة واحدة في ثابت، واستعمل الاسم في كل موضع.",
      },
      "secret-written-twice": {
        cause: "ما زال الرقم نفسه مكتوبًا في موضع ما بدل اسمه.",
        next: "ابحث في برنامجك عن الرقم السري. ينبغي أن يظهر مرة واحدة.",
      },
      "warning-at-the-bounds": {
        cause: "يشمل الشرط طرفي المدى، وهما تخمينان مقبولان.",
        next: "استعمل < و > بدل <= و >=.",
      },
      "warning-ends-the-game": {
        cause: "فرع التنبيه يخرج من الحلقة أو من البرنامج.",
        next: "اطبع التنبيه، ودع الحلقة تستمر.",
      },
      "secret-ignores-the-bounds": {
        cause: "صيغة الرقم السري لا تراعي كلا الحدّين اللذين كتبهما اللاعب.",
        next: "اسحب بعد السؤال. عدد الأرقام الممكنة هو highest - lowest + 1، وأولها lowest.",
      },
    },
  }),
);
