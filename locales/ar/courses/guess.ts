import { counted, type Figures, prefixed, type Terms } from "./terms.ts";

export const guessGuide = { title: "خمّن الرقم" };

export function guessPassages(terms: Terms, { won, lowOnHard, reach, counts, step }: Figures) {
  const { min, max, easy, medium, hard, secret, phaseCount, has, numberOf, guess, code, isUsual } = terms;
  const attempts = terms.attempts.count;
  const afterMenu = has("difficulty") ? "، ابتداءً مما بعد القائمة" : "";
  const phases = phaseCount === 2 ? "مرحلتين" : `${counted.feminine(phaseCount)} مراحل`;
  return {
    secret: [
      phaseCount > 1 ? `عبر ${phases}، وكلها في` : "في",
      `من ${min} إلى ${max}`,
      `لا ${min} و ${max}، ${has("difficulty") ? "فستحتاج إلى مدى آخر لاحقًا" : "لتصلح الدالة لأي مدى"}`,
      `بالعددين ${min} و ${max}`,
      has("feedback") ? "لا بأس بذلك حتى المرحلة 3" : "لا بأس بذلك",
    ],
    input: [`اسأل ${code("prompt")}${isUsual("prompt") ? " مع مسافة بعد النقطتين" : ""}`, `يكتب اللاعب ${guess(50)}`],
    feedback: [
      `بعد تخمين واحد.${has("loop") ? " أما إعادة المحاولة فتأتي في المرحلة 4." : ""}`,
      `في كل منها ${secret}`,
      `${secret - 1} و ${secret} و ${secret + 1}`,
    ],
    loop: [
      `فور قراءته.${["limit", "score", "report"].some(has) ? " ستطبع العدد في مراحل لاحقة." : ""}`,
      `كتبت حروفًا.${has("report") ? ` وستعالج المرحلة ${numberOf("report")} ذلك.` : ""}`,
    ],
    difficulty: [
      `${easy} أو ${medium} أو ${hard}`,
      `${easy} للاختيار 1، و ${medium} للاختيار 2، و ${hard} للاختيار`,
      isUsual("medium") ? "معاملة المستوى المتوسط" : "معاملة الاختيار 2",
      `من ${min} إلى \`top\``,
      `التخمين ${easy + 1} مرتفعًا`,
      `التخمين ${lowOnHard} منخفضًا`,
    ],
    limit: [
      `: ${counted.attempts(attempts)}`,
      `اللاعب ${counted.ofGuesses(attempts)}`,
      attempts === 7 ? "السبعة كلها" : "المحاولات كلها",
      `قيمته ${attempts}`,
      `التخمين ${counted.ordinal(attempts)}`,
      isUsual("remaining")
        ? `${code("remaining", { left: "" })} وعدد المحاولات الباقية`
        : `${code("remaining", { left: "N" })} وضع مكان N عدد المحاولات الباقية`,
      `لعبة خاسرة${afterMenu}:`,
      `هل ${counted.attempts(attempts)} ${attempts === 2 ? "كافيتان" : "كافية"}؟`,
      `وهكذا${attempts === 7 ? ": 15 ثم 31 ثم 63، ثم" : "، فيكون العدد"} ${reach} ${prefixed("ل", counted.ofGuesses(attempts))}`,
      halving(reach, counts),
    ],
    score: [
      isUsual("score")
        ? `قبل النقطتين أربع مسافات${has("report") ? `، ليستقيم السطر مع تقرير المرحلة ${numberOf("report")}` : ""}.`
        : "انسخ كلماته كما هي.",
      `على الفوز ${prefixed("ب", counted.feminine(attempts))}`,
      `فوز ب${counted.ofAttempts(won)}${afterMenu}:`,
      `اللعبتان 90 و ${100 - 10 * won}`,
    ],
    report: [
      has("difficulty")
        ? `2. الدالة \`chooseDifficulty()\` تطبع القائمة وتقرأ الاختيار وتُرجع ${easy} أو ${medium} أو ${hard}. انقل تلك الأسطر من \`main\` إليها، واستدعِها مكانها.\n3.`
        : "2.",
      has("score") ? "معاملاتها الأربعة. وينتقل إليها سطر النتيجة." : "معاملاتها الثلاثة.",
      `${step + 1}. استدعِ التقرير ${callingTheReport(terms)}`,
      `بالفوز في ${counted.ofAttempts(won)}`,
      isUsual("reportBorder", "reportDivider", "reportTitle")
        ? "طول كل خط 31 حرفًا، وقبل العنوان 9 مسافات."
        : "انسخ كل سطر كما هو.",
      has("limit")
        ? `نهاية لعبة خاسرة. ولك أن تصوغ سطر ${isUsual("reportLoss") ? "`Result`" : code("reportLoss")} فيها كما تشاء.`
        : "",
      has("difficulty") ? "للقائمة وللتخمينات" : "للتخمينات",
      has("limit")
        ? "افز بلعبة واخسر أخرى بالأمر `pnpm play`، واقرأ التقريرين."
        : "افز بلعبة بالأمر `pnpm play`، واقرأ التقرير.",
      `المراحل ال${counted.feminine(phaseCount)}`,
    ],
    marking: ["difficulty", "limit", "score"].map((phase) => `المراحل من 1 إلى ${numberOf(phase)}`),
  };
}

function halving(reach: number, counts: readonly number[]): string {
  const lost = counts.findIndex((count) => count > reach);
  if (lost < 0) return `فالتنصيف يفوز دائمًا في ${counts.length > 1 ? "كل المستويات" : "هذه اللعبة"}.`;
  const luck = `أكثر من ${reach} ${reach > 10 ? "رقمًا" : "أرقام"} من ${counts[lost]}، وحتى أمهر اللاعبين يحتاج إلى الحظ.`;
  if (lost === 0) return `فالتنصيف لا يجد${counts.length > 1 ? " حتى في المستوى السهل" : ""} ${luck}`;
  const levels = lost === 1 ? "المستوى السهل. أما في المتوسط" : "المستويين السهل والمتوسط. أما في الصعب";
  return `فالتنصيف يفوز دائمًا في ${levels} فلا يجد ${luck}`;
}

function callingTheReport({ has }: Terms): string {
  if (!has("limit")) return "بعد الحلقة. لا تنتهي هذه اللعبة إلا بالفوز، فقيمة `won` هناك `true` دائمًا.";
  const scoring = " عرّف `score` قبل `if` التي تفحص الفوز ليكون موجودًا في الحالتين، واجعل نتيجة الخسارة 0.";
  return `بعد الفوز وبعد الخسارة.${has("score") ? scoring : ""}`;
}
