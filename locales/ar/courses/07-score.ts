import { counted, prefixed, type Terms } from "./terms.ts";

export const scoreGuide = (
  { attempts, isUsual }: Terms,
  { shapes }: { shapes: Record<"shown" | "order" | "transcript", string> },
) => ({
  title: "احسب نقاط الفوز",
  checks: {
    "score.shown": {
      title: "يطبع الفوز نتيجة",
      hints: [
        "افز بلعبة. هل تظهر نتيجة على الشاشة؟",
        "بعد الحلقة تعرف هل فاز اللاعب وكم محاولة استعمل. احسب النتيجة هناك واطبعها.",
        shapes.shown,
      ],
    },
    "score.order": {
      title: "المحاولات الأقل تنال نتيجة أعلى",
      hints: [
        `افز مرة بمحاولة واحدة ومرة ${prefixed("ب", counted.feminine(attempts.count))}. أيّ اللعبتين نالت نتيجة أعلى؟`,
        "ابدأ من النتيجة الكاملة واطرح منها شيئًا عن كل محاولة. أجرِ الحساب بعد الحلقة: فالمتغير يحتفظ بالقيمة التي أُعطيها ولا يتبع العدّاد.",
        shapes.order,
      ],
    },
    "score.transcript": {
      title: "سطر النتيجة مطابق للنص المطلوب",
      hints: [
        "قارن سطر النتيجة عندك بآخر سطر من مثال اللعب في الدرس.",
        isUsual("score")
          ? "تبدأ الكلمتان بحرف كبير. وتسبق الرقمَ أربعُ مسافات ثم نقطتان ثم مسافة."
          : "انسخ كل سطر كما هو: الحروف الكبيرة وعلامات الترقيم والأرقام كلها محسوبة.",
        shapes.transcript,
      ],
    },
  },
});
