import { catalogue } from "../text/catalogue.ts";

export const say = catalogue({
  en: {
    missing: "A line that the game should print is missing.",
    outOfOrder: "A line is printed too early, or not as often as it should be.",
    different: "A line is not quite the one asked for. Capitals, punctuation and numbers all count.",
    spacing: "The spacing differs. Here · is a space, → a tab and ⏎ the end of a line.",
    blankLineMissing: "An empty line is missing before this one.",
    extra: "This line is extra, and --strict allows nothing extra.",
  },
  ar: {
    missing: "ينقص سطر ينبغي أن تطبعه اللعبة.",
    outOfOrder: "أحد الأسطر يُطبع قبل أوانه، أو لا يُطبع بعدد المرات المطلوب.",
    different: "أحد الأسطر لا يطابق المطلوب تمامًا. الحروف الكبيرة وعلامات الترقيم والأرقام كلها محسوبة.",
    spacing: "المسافات مختلفة. الرمز · هنا مسافة، والرمز → علامة جدولة (Tab)، والرمز ⏎ نهاية سطر.",
    blankLineMissing: "ينقص سطر فارغ قبل هذا السطر.",
    extra: "هذا السطر زائد، والخيار --strict لا يسمح بأي زيادة.",
  },
});
