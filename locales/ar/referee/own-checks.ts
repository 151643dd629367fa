export const loopFound = {
  notAnswered: (guess: number, attempt: number) => `لم ينل التخمين ${guess} ردًا في المحاولة رقم ${attempt}.`,
};

export const functionsFound = {
  noFunction: (signature: string) => `لا توجد الدالة ${signature}.`,
  otherParameters: (signature: string) => `الدالة موجودة، لكن لا يمكن استدعاؤها بالشكل ${signature}.`,
  outOfReach: (name: string) => `الدالة ${name} داخل صنف (class) أو داخل دالة أخرى، فلا يستطيع hilo استدعاءها.`,
  needsMain: (call: string) =>
    `يعمل ${call} داخل اللعبة، لكن hilo لا يستطيع استدعاءه وحده: فهو يحتاج إلى ما تجهّزه main.`,
  didNotReturn: (call: string) => `لم يكتمل الاستدعاء ${call}.`,
  doesNotAsk: (call: string) => `انتهى الاستدعاء ${call} دون أن يسأل عن المستوى.`,
  returns: (call: string, value: number, wanted: number) =>
    `أعاد الاستدعاء ${call} القيمة ${value}. وينبغي أن يعيد ${wanted}.`,
  returnsNoNumber: (call: string, wanted: number) => `لم يُعِد الاستدعاء ${call} عددًا. وينبغي أن يعيد ${wanted}.`,
  valueNotReported: (call: string, value: number) =>
    `لا يعرض الاستدعاء ${call} القيمة ${value} التي أُعطيها في موضعها من التقرير.`,
  wonIgnored: (call: string) => `لا يعرض الاستدعاء ${call} الفوز أو الخسارة بحسب وسيطه الأخير.`,
  neverCalled: (name: string) => `الدالة ${name} مكتوبة، لكن اللعبة لا تستدعيها أبدًا.`,
};

export const functionsCauses = {
  "function-missing": {
    cause: "لم تُكتب الدالة بعد، أو أن اسمها مكتوب بشكل آخر.",
    next: "اكتبها بهذا الاسم تمامًا، خارج كل الدوال الأخرى.",
  },
  "function-parameters-differ": {
    cause: "معاملات الدالة تختلف عمّا في الدرس.",
    next: "أعطِها المعاملات نفسها، بالترتيب نفسه.",
  },
  "signs-reversed": {
    cause: "القيمتان المعادتان للتخمين المنخفض والمرتفع معكوستان، أو أن ترتيب المعاملين معكوس.",
    next: "التخمين يأتي أولًا. أعد -1 إذا كان أصغر من الرقم، و 1 إذا كان أكبر منه.",
  },
  "returns-the-difference": {
    cause: "تعيد الدالة الفرق بين التخمين والرقم السري.",
    next: "أعد -1 أو 0 أو 1 فقط.",
  },
  "returns-the-choice": {
    cause: "تعيد الدالة العدد الذي كتبه اللاعب.",
    next: "حوّل الاختيار إلى الحد الأعلى لمداه، وأعد ذلك الحد.",
  },
  "function-never-called": {
    cause: "تؤدي اللعبة هذه المهمة بأسطر أخرى، أو لا تؤديها.",
    next: "استدعِ الدالة حيث تحتاجها اللعبة، واحذف الأسطر التي تحل محلها.",
  },
};

export const thinkingFound = {
  noConstant: (secret: number) => `الرقم السري هو ${secret}، لكنه ليس محفوظًا في ثابت له اسم.`,
  constantIgnored: (secret: number, fresh: number) =>
    `في نسخة غُيّر فيها الثابت من ${secret} إلى ${fresh}، لا تستعمل اللعبة الرقم السري الجديد في كل المواضع.`,
  noRecording: 'لا يوجد بجانب البرنامج ملف اسمه "typescript".',
  noBuildRecorded: "لا يُظهر التسجيل بناء البرنامج.",
  tooFewGames: (games: number) => `ينبغي أن يُظهر التسجيل لعبتين على الأقل. وعدد الألعاب فيه ${games}.`,
};

export const thinkingCauses = {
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
};
