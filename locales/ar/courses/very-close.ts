import { counted, type Terms } from "./terms.ts";

export const veryCloseGuide = (
  { min, max, close, secret, attempts, guess, isUsual, quote }: Terms,
  {
    edges,
    shapes,
  }: {
    edges: number[];
    shapes: Record<
      | "gameSecret"
      | "gameLow"
      | "gameHigh"
      | "gameClose"
      | "gameWin"
      | "gameLimit"
      | "gameTranscript"
      | "replayAsks"
      | "replayNewSecret"
      | "replayResets"
      | "replayTranscript",
      string
    >;
  },
) => ({
  title: "أنت قريب جدًا",
  phases: {
    game: "جولة واحدة",
    replay: "العب من جديد",
  },
  checks: {
    "game.secret": {
      title: `الرقم السري عشوائي من ${min} إلى ${max} ومخفي`,
      hints: [
        `العب مرتين. هل يتغير الرقم السري؟ هل يمكن أن يكون ${min}؟ وهل يمكن أن يكون ${max}؟`,
        `ولّد عددًا صحيحًا من 0 إلى ${max - min} ثم أزحه إلى الأعلى. واحذف كل سطر يطبع الرقم السري قبل أوانه.\nIn C and C++: وأعطِ المولّد بذرة مرة واحدة قبل التوليد.`,
        shapes.gameSecret,
      ],
    },
    "game.low": {
      title: "التخمين الأصغر بكثير يوصف بأنه منخفض",
      hints: [
        `افترض أن الرقم السري ${secret} والتخمين ${guess(50)}. أيّ أسطرك يُنفَّذ؟`,
        `عبارة "${quote("low", "Too low")}" للتخمين الأصغر من الرقم السري وغير القريب منه. انتبه: التخمين ناقص الرقم السري سالب هنا، وكل عدد سالب أصغر من ${close}.`,
        shapes.gameLow,
      ],
    },
    "game.high": {
      title: "التخمين الأكبر بكثير يوصف بأنه مرتفع",
      hints: [
        `افترض أن الرقم السري ${secret} والتخمين ${guess(75)}. أيّ أسطرك يُنفَّذ؟`,
        "إذا استبعدت الصحيح والقريب والمنخفض لم يبقَ إلا المرتفع. اربط الشروط بـ else لينال كل تخمين ردًا واحدًا.",
        shapes.gameHigh,
      ],
    },
    "game.close": {
      title: `التخمين الذي يبعد ${close} أو أقل قريب جدًا`,
      hints: [
        `إذا كان الرقم السري ${secret} فجرّب ${edges.join(" و ")}. أيّ اثنين منها قريبان جدًا؟`,
        "المسافة هي الفرق بلا إشارته. أول شرط متحقق في السلسلة هو الذي يُنفَّذ، فافحص الصحيح ثم القريب، وبعدهما المنخفض والمرتفع.",
        shapes.gameClose,
      ],
    },
    "game.win": {
      title: "يذكر الفوز العدد الصحيح للمحاولات",
      hints: [
        `افز بالتخمين الأول، ثم ${attempts.count > 10 ? "بالتخمين " : "ب"}${counted.ordinal(attempts.count)} في لعبة أخرى. ماذا تقول اللعبة في كل مرة؟`,
        "التخمين الصحيح محاولة أيضًا. احسب كل تخمين فور قراءته، واحكم عليه قبل أن تنظر إلى الحد.",
        shapes.gameWin,
      ],
    },
    "game.limit": {
      title: `التخمين الخاطئ ${counted.ordinal(attempts.count)} ينهي الجولة`,
      hints: [
        "اخسر عمدًا. كم تخمينًا أُتيح لك، وهل عرفت الرقم السري؟",
        "تستمر الحلقة ما دام لا فوز وهناك محاولات باقية. وبعدها اكشف الرقم السري إن لم يفز اللاعب.",
        shapes.gameLimit,
      ],
    },
    "game.transcript": {
      title: "نص الجولة مطابق للمطلوب",
      hints: [
        "ضع لعبتك بجانب مثال الدرس وقارنهما سطرًا سطرًا.",
        "يسبق السؤالَ الأول سطران افتتاحيان. الحروف الكبيرة والفواصل العليا وعلامات الترقيم كلها محسوبة.",
        shapes.gameTranscript,
      ],
    },
    "replay.asks": {
      title: "تعرض اللعبة جولة أخرى وتلتزم بالجواب",
      hints: [
        "هل تُسأل بعد الخسارة كما تُسأل بعد الفوز؟ وماذا يفعل y و n؟",
        "ضع حلقة ثانية حول الجولة كلها. اسأل في آخرها حيث تصل النهايتان، واقرأ الجواب نصًا.",
        shapes.replayAsks,
      ],
    },
    "replay.new-secret": {
      title: "تولّد كل جولة رقمًا سريًا جديدًا",
      hints: [
        "العب جولتين. هل يفوز جواب الجولة الأولى في الثانية؟",
        "يجب أن يجري التوليد مرة في كل جولة: داخل الحلقة الخارجية، وقبل الحلقة التي تقرأ التخمينات.",
        shapes.replayNewSecret,
      ],
    },
    "replay.resets": {
      title: `لكل جولة ${counted.attempts(attempts.count)} ${attempts.count === 2 ? "جديدتان" : "جديدة"}`,
      hints: [
        "افز في الجولة الثانية بأول تخمين. كم محاولة تذكر اللعبة؟",
        "تحتفظ المتغيرات بقيمها من جولة إلى أخرى ما لم تضبطها من جديد. والعدّاد والمتغير الذي يحفظ الفوز كلاهما يحتاج إلى بداية جديدة.",
        shapes.replayResets,
      ],
    },
    "replay.transcript": {
      title: "سؤال الإعادة والوداع مطابقان للمطلوب",
      hints: [
        "قارن نهاية لعبتك بآخر سطرين من مثال الدرس.",
        `${isUsual("again") ? "ينتهي السؤال بـ (y/n) ثم نقطتين ومسافة. و" : ""}يُطبع الوداع مرة واحدة بعد الحلقة الخارجية.`,
        shapes.replayTranscript,
      ],
    },
  },
});

export const veryClosePassages = ({ min, max, close, secret, attempts, has, code, isUsual }: Terms) => ({
  game: [
    `من ${min} إلى ${max}`,
    `اللاعب ${counted.ofAttempts(attempts.count)}`,
    `هنا ${secret}. انسخ النصوص${isUsual() ? " بالإنجليزية" : ""}`,
    `تبلغ ${counted.masculine(attempts.count)}`,
    `السري ${close > 1 ? `من 1 إلى ${close}` : "بواحد"}،`,
    `يبعد ${close + 1} أو أكثر`,
    isUsual("correct") ? "سطر `Congratulations!` وفيه" : `السطر ${code("correct", { attempts: "N" })} وضع مكان N`,
    `والتخمين ${counted.ordinal(attempts.count)}`,
    `هما ${secret - close} و ${secret + close}`,
  ],
  replay: [
    has("replay")
      ? "قريبًا جدًا، وتعرض عليه جولة أخرى في النهاية. على الجولة الواحدة 70 نقطة، وعلى إعادة اللعب 30."
      : "قريبًا جدًا. وعليها 70 نقطة.",
    has("replay") ? "الجولة الواحدة، واحذف `--phase 1` لتصحيح المرحلتين." : "لعبتك.",
  ],
});
