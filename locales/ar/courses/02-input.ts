import type { Terms } from "./terms.ts";

export const inputGuide = (
  { isUsual }: Terms,
  { shapes }: { shapes: Record<"reads" | "prompts" | "transcript", string> },
) => ({
  title: "اقرأ تخمينًا",
  checks: {
    "input.reads": {
      title: "تنتظر اللعبة تخمينًا ثم تتابع",
      hints: [
        "شغّل لعبتك. هل تتوقف لتكتب، ثم تتابع بعد ضغطة واحدة على Enter؟",
        "اقرأ عددًا صحيحًا واحدًا في متغير.\nIn C: تحتاج scanf إلى & قبل المتغير، ولا يُكتب شيء بعد %d.\nIn C++: تشير أسهم std::cin >> إلى المتغير.\nIn Python: تعطي input نصًا، وتحوّله int إلى عدد.\nIn TypeScript and JavaScript: انتظر السؤال بـ await، وحوّل الجواب إلى عدد، وأغلق readline في النهاية.",
        shapes.reads,
      ],
    },
    "input.prompts": {
      title: "تسأل اللعبة قبل أن تنتظر",
      hints: [
        "اللاعب الذي يرى شاشة فارغة لا يعرف أن الدور دوره.",
        "تُنفَّذ الأسطر من الأعلى إلى الأسفل، والقراءة توقف البرنامج. لذلك يجب أن يُطبع السؤال قبل سطر القراءة.",
        shapes.prompts,
      ],
    },
    "input.transcript": {
      title: "نص السؤال مطابق للمطلوب",
      hints: [
        "قارن سؤالك بالسؤال الوارد في الدرس حرفًا حرفًا.",
        isUsual("prompt")
          ? "الحروف الكبيرة وعلامات الترقيم محسوبة. ينتهي السؤال بنقطتين ومسافة، ويكتب اللاعب على السطر نفسه."
          : "انسخ كل سطر كما هو: الحروف الكبيرة وعلامات الترقيم والأرقام كلها محسوبة.",
        shapes.transcript,
      ],
    },
  },
});
