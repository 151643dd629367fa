const verdicts: Readonly<Record<string, string>> = { low: "منخفض", high: "مرتفع", correct: "صحيح" };
const spoken = (label: string): string =>
  label
    .split("+")
    .map((each) => verdicts[each])
    .join(" و");
const after = (typed: string | undefined): string =>
  typed === undefined ? "قبل أن يقرأ شيئًا" : `بعد كتابة "${typed}"`;

export const refereeSeen = {
  crashed: (typed: string | undefined) => `انهار البرنامج ${after(typed)}.`,
  stuck: (typed: string | undefined) => `علق البرنامج ${after(typed)}: فلم يطلب شيئًا ولم ينتهِ.`,
  endless: (typed: string | undefined) => `ظل البرنامج يطبع بلا نهاية ${after(typed)}.`,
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
    `يُرفض التخمين ${guess}، مع أن كل عدد من ${first} إلى ${last} تخمين مقبول.`,
  secretShown: (secret: number) => `يُطبع الرقم السري ${secret} قبل أن تنتهي اللعبة.`,
  drawShown: "يطبع البرنامج العدد الذي ولّده.",
  neverReads: "انتهى البرنامج دون أن ينتظر تخمينًا.",
  unknownWords: (reply: string) => `تختلف الردود كما ينبغي، لكن بكلمات لا يعرفها hilo: ${reply}`,
  noVerdict: (secret: number, guess: number, truth: string) =>
    `كان الرقم السري ${secret} والتخمين ${guess}. ولم يقل البرنامج إن التخمين ${spoken(truth)}.`,
  wrongVerdict: (secret: number, guess: number, truth: string, said: string) =>
    `كان الرقم السري ${secret}، فالتخمين ${guess} ${spoken(truth)}. لكن البرنامج قال إنه ${spoken(said)}.`,
  sameAnswer: "يعطي البرنامج الرد نفسه للتخمين المنخفض والمرتفع والصحيح.",
  everyGuessWins: "يصف البرنامج كل تخمين بأنه صحيح.",
  firstGuessIgnored: "لا ينال التخمين الأول ردًا: يكتفي البرنامج بإعادة السؤال.",
  endsAfterWrongGuess: (guess: number) => `بعد التخمين الخاطئ ${guess} لم يطلب البرنامج تخمينًا آخر.`,
  neverEnds: "لا ينتهي البرنامج بعد التخمين الصحيح، مع أنه لا يطلب شيئًا آخر.",
  asksAfterWin: (secret: number) => `بعد التخمين الصحيح ${secret} طلب البرنامج تخمينًا آخر.`,
  secretChanged: (secret: number, guess: number) =>
    `بدأت اللعبة بالرقم السري ${secret}، لكن التخمين ${guess} قورن برقم آخر.`,
  noWhile: "ليس في الكود حلقة while ولا do-while.",
  limit: (limit: number, wanted: number) =>
    `انتهت اللعبة بعد التخمين الخاطئ رقم ${limit}. وينبغي أن تنتهي بعد التخمين الخاطئ رقم ${wanted}.`,
  noLimit: (tried: number, wanted: number) =>
    `ظلت اللعبة تسأل بعد ${tried} من التخمينات الخاطئة. ينبغي أن تنتهي بعد ${wanted}.`,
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
  warnings: "لدى المترجم أو فاحص الأنواع تحذيرات بشأن الكود.",
  waitsForSecondLine: "بعد كتابة سطر واحد، ظل البرنامج ينتظر سطرًا آخر.",
  noPrompt: "ينتظر البرنامج تخمينًا دون أن يطبع شيئًا قبل ذلك.",
  noMenu: "لا يسأل البرنامج عن المستوى قبل أول تخمين.",
  cannotBePlayed: (level: number) => `في المستوى ${level} لا يكشف أي تخمين شيئًا عن الرقم السري.`,
  noCountdown: "لم يظهر عدد المحاولات الباقية، فلا يمكن فحصه.",
  countdownWrong: (used: number, left: number, shown: number) =>
    `بعد التخمين رقم ${used} يكون عدد المحاولات الباقية ${left}، لكن البرنامج يعرض ${shown}.`,
  countdownUnlikeGame: (used: number, left: number, shown: number) =>
    `بعد التخمين رقم ${used} يعرض البرنامج أن المحاولات المتبقية ${shown}، لكن عدد التخمينات التي قبلها بعد ذلك ${left}.`,
  mayBeCountdown: (used: number, left: number, shown: number) =>
    `بعد التخمين رقم ${used} يكون عدد المحاولات الباقية ${left}. ويعرض البرنامج ${shown}، ولا يعرف hilo ما الذي يعدّه هذا العدد.`,
  noScore: (attempts: number) => `تحقق الفوز في المحاولة رقم ${attempts}، ولم تُطبع نتيجة.`,
  unlabelled: (score: number) =>
    `لم يجد hilo كلمة يعرفها تدل على النتيجة. فعدّ ${score} هو النتيجة، لأن هذا العدد يتغير مع المحاولات.`,
  slowerScoresMore: (slow: number, slowScore: number, fast: number, fastScore: number) =>
    `نتيجة الفوز في المحاولة رقم ${slow} هي ${slowScore}، وهي أعلى من ${fastScore}، نتيجة الفوز في المحاولة رقم ${fast}.`,
  sameScore: (fast: number, slow: number, score: number) =>
    `للفوز في المحاولة رقم ${fast} والفوز في المحاولة رقم ${slow} النتيجة نفسها: ${score}.`,
  secretNotReported: (secret: number) => `كان الرقم السري ${secret}، ولا تذكره نهاية اللعبة.`,
  lossReportedAsWin: "انتهت اللعبة بالخسارة، لكن تقريرها يدّعي الفوز.",
  resultUnread: "تنتهي اللعبة الخاسرة بتقرير اللعبة الفائزة نفسه، بكلمات لا يعرفها hilo.",
  givesUp: (limit: number) => `انتهت اللعبة بعد التخمين الخاطئ رقم ${limit}. وينبغي أن تستمر حتى التخمين الصحيح.`,
  notWarned: (outside: number, inside: number) =>
    `التخمين ${outside} خارج المدى، لكنه ينال الرد نفسه الذي يناله ${inside}.`,
  warnedInside: (guess: number) => `التخمين ${guess} داخل المدى، لكنه ينال التنبيه.`,
  endsAfterWarning: (guess: number) => `لا تستمر اللعبة بعد التخمين ${guess}.`,
  noBounds: "لا يسأل البرنامج عن المدى قبل أول تخمين.",
  boundsUnplayable: (low: number, top: number) => `في المدى من ${low} إلى ${top}، لا يصيب الرقمَ السري أيُّ تخمين داخله.`,
  notClose: (secret: number, guess: number) =>
    `كان الرقم السري ${secret}، فالتخمين ${guess} قريب جدًا. لكن البرنامج لم يقل ذلك.`,
  closeTooFar: (secret: number, guess: number) =>
    `كان الرقم السري ${secret}، فالتخمين ${guess} يبعد عنه ${Math.abs(secret - guess)}. لكن البرنامج وصفه بأنه قريب.`,
  rightIsClose: (secret: number) => `كان التخمين ${secret} صحيحًا تمامًا، لكن البرنامج وصفه بأنه قريب.`,
  nearGuessesAreFree: (limit: number) => `بعد ${limit} من التخمينات الخاطئة القريبة جدًا، طلب البرنامج تخمينًا آخر.`,
  noOfferAfterWin: "لا يعرض البرنامج جولة أخرى بعد الفوز.",
  noOfferAfterLoss: "لا يعرض البرنامج جولة أخرى بعد الخسارة.",
  noSecondOffer: "لا يعرض البرنامج جولة أخرى بعد الجولة الثانية.",
  noDoesNotEnd: 'الجواب "n" لا ينهي البرنامج.',
  yesDoesNotStart: 'الجواب "y" لا يبدأ جولة جديدة.',
  sameSecret: (secret: number) => `الرقم السري في الجولة التالية هو نفسه رقم الجولة السابقة، ${secret}.`,
  sameSeed: "تبدأ الجولة الثانية المولّد من البذرة نفسها التي بدأت بها الأولى، فتولّد الرقم السري نفسه.",
  roundHasNoAttempts: "تنتهي الجولة الثانية قبل أن تحكم على أي تخمين.",
  winCalledLoss: "فاز اللاعب، لكن البرنامج يقول أيضًا إنه خسر.",
  lost: (question: string) =>
    `لم يستطع hilo تجاوز هذا السؤال، فلم يضع درجة: "${question}". جرّب الخيارات المعروضة وأعدادًا وكلمات ومفتاح الإدخال. شغّل البرنامج يدويًا.`,
  neverCameUp: (value: number, games: number, first: number, last: number) =>
    `لم يكن الرقم السري ${value} قط في ${games} لعبة. ينبغي أن يكون كل عدد من ${first} إلى ${last} ممكنًا.`,
  passedOver: (value: number, first: number, last: number) =>
    `الرقم العشوائي الذي ينبغي أن يعطي الرقم السري ${value} يعطي غيره. ينبغي أن يكون كل عدد من ${first} إلى ${last} ممكنًا.`,
  drawReturnsNothing: "الدالة التي تولّد الرقم السري لا تعيد عددًا.",
  endsSaying: (said: string) => `انتهى البرنامج دون أن ينتظر تخمينًا. وكان آخر ما قاله: ${said}`,
  skipsTheGame: (secret: number) => `حين يكون الرقم السري ${secret} لا يقرأ البرنامج أي تخمين.`,
  cannotBeSeen: "لا تصل اللعبة إلى حيث يمكن فحص هذا.",
  laterRound: "لا يظهر هذا إلا عند اللعب مرة أخرى.",
  atLevel: (level: number) => `يظهر هذا في المستوى ${level}.`,
};

export const refereeUsage = {
  badValue: (name: string, value: string) =>
    `لا يقبل الخيار --${name} القيمة "${value}". يعرض الأمر play --help القيم المقبولة.`,
  secretOutside: (secret: number, first: number, last: number) =>
    `الرقم السري ${secret} خارج مدى هذه اللعبة، وهو من ${first} إلى ${last}.`,
  cannotSteer: (secret: number) =>
    `لا يمكن جعل الرقم السري في هذا البرنامج ${secret}: فهو ثابت، أو يأتي من مولّد أو مدى لا يستطيع hilo التحكم فيه. العب دون الخيار --secret.`,
};
