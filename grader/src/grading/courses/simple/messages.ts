import { defineDiagnoses } from "../../../core/course/define.ts";
import { catalogue } from "../../../core/text/catalogue.ts";

export const say = catalogue({
  en: {
    title: (list: string) => `plays the sample game "${list}"`,
    hints: [
      "Read the game from the top, and find the first line that is not as the lesson describes.",
      "Work out by hand what that line should be. Then find the part of your code that prints it.",
    ],
    crashed: (reason: string) => `Your program crashed (${reason}).`,
    stuck: "Your program kept running without asking for input or ending.",
    endless: "Your program printed without end.",
    readsOn: "Your program did not answer after a line was typed. It waited for another.",
    neverEnds: "Your program stopped asking, but did not end.",
    stillWaiting: "The game is over here, but your program was still waiting for input.",
    didNothing: "Your program ended without printing or reading anything.",
    endedBefore: (line: string) => `Your program ended too soon. It should have gone on to read "${line}".`,
    endedEarly: "Your program ended too soon. It should have waited for more input.",
    strayLine: "Your program printed a line that does not belong at this point of the game.",
    negated: "A line says the opposite of what it should.",
    onErrorStream:
      "Some lines went to the error stream (stderr), where the grader cannot tell when they were printed. A person should check them.",
    wrongFigures: "A line has more or fewer numbers or symbols than it should.",
    neverPrinted: "Every game has a line like this one, but your program never printed it.",
    unsteered:
      "The grader cannot set this program's random numbers, so it checked only the lines that every game has. A person should check the rest.",
    noSuchGame: (name: string, known: string) => `This course has no game "${name}". Its games are ${known}.`,
    notADraw: (word: string) => `"${word}" is not a draw. Write 3/6 for the third of six outcomes.`,
    seeded: {
      title: "the random numbers change from run to run",
      hints: [
        "Run your program twice, a few seconds apart. Are the numbers the same?",
        "C and C++ need srand(time(NULL)) once, at the start of main. Other languages need no seed at all.",
      ],
      none: "Your program printed the same thing in every run.",
      constant: "Your program draws the same numbers each time that it is run.",
      again: "Your program draws the same number again within one game.",
    },
  },
  ar: {
    title: (list: string) => `يؤدي اللعبة النموذجية "${list}"`,
    hints: [
      "اقرأ اللعبة من أولها، وابحث عن أول سطر يخالف ما يصفه الدرس.",
      "احسب بنفسك ما ينبغي أن يكون في ذلك السطر، ثم ابحث عن الجزء الذي يطبعه في برنامجك.",
    ],
    crashed: (reason: string) => `تعطّل برنامجك (${reason}).`,
    stuck: "ظل برنامجك يعمل دون أن يطلب إدخالًا أو ينتهي.",
    endless: "ظل برنامجك يطبع بلا نهاية.",
    readsOn: "لم يردّ برنامجك بعد كتابة سطر، بل انتظر سطرًا آخر.",
    neverEnds: "توقف برنامجك عن السؤال، لكنه لم ينتهِ.",
    stillWaiting: "انتهت اللعبة هنا، لكن برنامجك ظل ينتظر إدخالًا.",
    didNothing: "انتهى برنامجك دون أن يطبع أو يقرأ شيئًا.",
    endedBefore: (line: string) => `انتهى برنامجك قبل أوانه. كان عليه أن يتابع ويقرأ "${line}".`,
    endedEarly: "انتهى برنامجك قبل أوانه. كان عليه أن ينتظر إدخالًا آخر.",
    strayLine: "طبع برنامجك سطرًا ليس هذا موضعه في اللعبة.",
    negated: "أحد الأسطر يقول عكس ما ينبغي.",
    onErrorStream: "ذهبت بعض الأسطر إلى مجرى الأخطاء (stderr)، حيث لا يعرف المصحح متى طُبعت. ينبغي أن يراجعها شخص ما.",
    wrongFigures: "في أحد الأسطر أعداد أو رموز أكثر أو أقل مما ينبغي.",
    neverPrinted: "في كل لعبة سطر مثل هذا، لكن برنامجك لم يطبعه.",
    unsteered:
      "لا يستطيع المصحح تحديد الأعداد العشوائية في هذا البرنامج، ففحص الأسطر المشتركة بين كل الألعاب فقط. ينبغي أن يراجع شخص ما بقي.",
    noSuchGame: (name: string, known: string) => `لا توجد في هذا المقرر لعبة "${name}". ألعابه هي ${known}.`,
    notADraw: (word: string) => `"${word}" ليست سحبة. اكتب 3/6 للنتيجة الثالثة من ست نتائج.`,
    seeded: {
      title: "تتغير الأعداد العشوائية من تشغيل إلى آخر",
      hints: [
        "شغّل برنامجك مرتين بينهما بضع ثوانٍ. هل الأعداد هي نفسها؟",
        "تحتاج C وC++ إلى srand(time(NULL)) مرة واحدة في بداية main. أما اللغات الأخرى فلا تحتاج إلى بذرة.",
      ],
      none: "طبع برنامجك الشيء نفسه في كل تشغيل.",
      constant: "يسحب برنامجك الأعداد نفسها في كل تشغيل.",
      again: "يسحب برنامجك العدد نفسه مرة أخرى في اللعبة الواحدة.",
    },
  },
});

export const diagnoses = defineDiagnoses(
  catalogue({
    en: {
      "endless-loop": {
        cause: "A loop's condition never becomes false.",
        next: "Check that each pass of the loop changes the variable that its condition tests.",
      },
      "endless-output": {
        cause: "A loop that prints never stops, and never waits for input.",
        next: "Check that each pass of the loop reads input or changes the variable that its condition tests.",
      },
      "reads-past-line": {
        cause: "A space or \\n at the end of a scanf format makes it wait for the next line.",
        next: 'End the format at its last conversion, as in scanf("%d", &number).',
      },
      "input-left-open": {
        cause: "Node keeps a program running while its input is open.",
        next: "Call close() on the readline interface when the game is over.",
      },
      "outcomes-swapped": {
        cause: "The game works, but it gives the random numbers other meanings than the lesson does.",
        next: "Read in the lesson what each number stands for, and use the same order.",
      },
      "not-random": {
        cause: "Its numbers are written in the code, or come from a generator with a fixed seed.",
        next: "Draw each number from your language's random generator.",
      },
      "constant-seed": {
        cause: "The generator starts from the same seed every time.",
        next: "Seed it from the clock before the first draw, as srand(time(NULL)) does. In Python, remove the seed.",
      },
      "seeded-again": {
        cause: "It seeds the generator again before the clock has moved on, which restarts the same numbers.",
        next: "Seed just once, at the start of the program.",
      },
    },
    ar: {
      "outcomes-swapped": {
        cause: "اللعبة تعمل، لكنها تعطي الأعداد العشوائية معاني غير التي في الدرس.",
        next: "اقرأ في الدرس ما يدل عليه كل عدد، واستعمل الترتيب نفسه.",
      },
      "endless-loop": {
        cause: "شرط إحدى الحلقات لا يصبح خاطئًا أبدًا.",
        next: "تأكد أن كل دورة في الحلقة تغيّر المتغير الذي يفحصه شرطها.",
      },
      "endless-output": {
        cause: "هناك حلقة تطبع ولا تتوقف ولا تنتظر إدخالًا.",
        next: "تأكد أن كل دورة في الحلقة تقرأ إدخالًا أو تغيّر المتغير الذي يفحصه شرطها.",
      },
      "reads-past-line": {
        cause: "وجود مسافة أو \\n في آخر صيغة scanf يجعلها تنتظر السطر التالي.",
        next: 'أنهِ الصيغة عند آخر محدِّد فيها، كما في scanf("%d", &number).',
      },
      "input-left-open": {
        cause: "يُبقي Node البرنامج يعمل ما دام إدخاله مفتوحًا.",
        next: "استدعِ close() على واجهة readline عند انتهاء اللعبة.",
      },
      "not-random": {
        cause: "أعداده مكتوبة في الشيفرة، أو تأتي من مولّد بذرته ثابتة.",
        next: "اسحب كل عدد من مولّد الأعداد العشوائية في لغتك.",
      },
      "constant-seed": {
        cause: "يبدأ المولّد من البذرة نفسها كل مرة.",
        next: "هيّئه من الساعة قبل أول سحبة، كما تفعل srand(time(NULL)). وفي Python احذف البذرة.",
      },
      "seeded-again": {
        cause: "يعيد تهيئة المولّد قبل أن تتقدم الساعة، فتبدأ الأعداد نفسها من جديد.",
        next: "هيّئ المولّد مرة واحدة فقط، في بداية البرنامج.",
      },
    },
  }),
);
