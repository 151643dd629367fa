import { catalogue } from "../text/catalogue.ts";

export const say = catalogue({
  en: {
    doesNotBuild:
      "The program does not build, so it could not be played. Mend the first error; the rest often follow from it.",
    buildTooSlow: "Building the program took far too long, and was stopped.",
    python2:
      'This is Python 2, and the course uses Python 3. Write print("…") with brackets, and input in place of raw_input.',
    needsNewerTool: (feature: string) =>
      `The program uses ${feature}, which is newer than the version of the language that it is marked with here, so there is no mark yet. Write that part in an older way.`,
    missingPackage: (name: string) =>
      `The program imports the package "${name}", which is not here, so there is no mark yet. Check the spelling or do without it; an instructor can provide it with "packages" in hilo.config.json.`,
    fault: (detail: string) => `hilo met a fault of its own, so there is no mark. Please report it: ${detail}`,
  },
  ar: {
    doesNotBuild: "فشل بناء البرنامج، فتعذّر اللعب به. أصلح الخطأ الأول، فبقية الأخطاء كثيرًا ما تنتج عنه.",
    buildTooSlow: "استغرق بناء البرنامج وقتًا طويلًا جدًا، فأُوقف.",
    python2:
      'هذه الشيفرة بلغة Python 2، والمقرر يستعمل Python 3. اكتب print("…") بالأقواس، واستعمل input بدل raw_input.',
    needsNewerTool: (feature: string) =>
      `يستعمل البرنامج ${feature}، وهذا أحدث من إصدار اللغة الذي يُصحَّح به هنا، فلا توجد درجة بعد. اكتب ذلك الجزء بطريقة أقدم.`,
    missingPackage: (name: string) =>
      `يستورد البرنامج الحزمة "${name}"، وهي غير موجودة هنا، فلا توجد درجة بعد. راجع كتابة اسمها أو استغنِ عنها. ويستطيع المدرّس توفيرها بالإعداد "packages" في hilo.config.json.`,
    fault: (detail: string) => `حدث خلل في hilo نفسه، فلا توجد درجة. نرجو الإبلاغ عنه: ${detail}`,
  },
});
