import type { Course } from "../../core/course/types.ts";
import { catalogue, locales, render } from "../../core/text/catalogue.ts";
import { packageManager } from "./manifest.ts";
import { type HandoutFile, textFile } from "./runtime-files.ts";

const npx = `npx --yes ${packageManager}`;

const say = catalogue({
  en: {
    readme: (title: string, file: string) => `# ${title}

[العربية](README.ar.md)

You write one program, step by step, and it is checked each time you save.

## Begin

Install [Node.js](https://nodejs.org) 20.19 or later. Open a terminal in this folder, and type:

    ${npx} learn

It asks for a language, creates \`work/${file}\` with that language's ending, and shows your first lesson. Open that file
in your editor, beside the terminal. The keys are at the bottom of the screen.

## Commands

The lessons write commands as \`pnpm play\`. If your terminal does not know \`pnpm\`, type \`${npx}\` in its
place, or install it once with \`npm install --global ${packageManager}\`.

| command | what it does |
|---|---|
| \`pnpm learn\` | shows the lesson, and checks your program on every save |
| \`pnpm hint\` | gives the next hint for what is failing |
| \`pnpm progress\` | lists the phases, and which of them pass |
| \`pnpm play\` | runs your program for you to try |
| \`pnpm reset\` | starts over, and keeps a dated copy of your work |
| \`pnpm record\` | saves a build and your games, if the lesson asks for that |
| \`pnpm submit\` | grades your work, and writes the zip to hand in |
| \`pnpm checkup\` | says which languages work here, and how to install the rest |

## No compiler?

TypeScript and JavaScript need only Node.js. For C and C++ on Windows, work inside WSL. If you cannot install anything,
open this repository in a dev container, such as GitHub Codespaces.

Everything that you write is in \`work/\`. Commit that folder, and leave the others as they are.
`,
  },
  ar: {
    readme: (title: string, file: string) => `# ${title}

[English](README.md)

تكتب برنامجًا واحدًا خطوة بخطوة، ويُفحص كلما حفظته.

## ابدأ

ثبّت [Node.js](https://nodejs.org) بالإصدار 20.19 أو أحدث. افتح الطرفية في هذا المجلد، واكتب:

    ${npx} learn --locale ar

يسألك عن لغة البرمجة، وينشئ الملف \`work/${file}\` بامتداد تلك اللغة، ثم يعرض درسك الأول. افتح الملف في محررك إلى جانب
الطرفية. المفاتيح مذكورة أسفل الشاشة. وإن لم تعرض الطرفية العربية جيدًا، فافتح \`work/.hilo/lesson.html\` في متصفحك.

## الأوامر

تكتب الدروس الأوامر هكذا: \`pnpm play\`. إن لم تعرف طرفيتك الأمر \`pnpm\` فاكتب مكانه \`${npx}\`، أو ثبّته
مرة واحدة بالأمر \`npm install --global ${packageManager}\`. أضف \`--locale ar\` إلى أي أمر ليجيبك بالعربية.

| الأمر | ما يفعله |
|---|---|
| \`pnpm learn\` | يعرض الدرس، ويفحص برنامجك عند كل حفظ |
| \`pnpm hint\` | يعطيك التلميح التالي للفحص الذي لم ينجح |
| \`pnpm progress\` | يسرد المراحل، ويبيّن ما اجتزته منها |
| \`pnpm play\` | يشغّل برنامجك لتجرّبه |
| \`pnpm reset\` | يبدأ من جديد، ويحفظ نسخة مؤرخة من عملك |
| \`pnpm record\` | يسجّل بناء البرنامج وألعابك، إن طلب الدرس ذلك |
| \`pnpm submit\` | يقيّم عملك، ويكتب الملف المضغوط الذي تسلّمه |
| \`pnpm checkup\` | يبيّن اللغات التي تعمل على جهازك، وكيف تثبّت الباقي |

## ليس لديك مترجم؟

لا تحتاج TypeScript و JavaScript إلا إلى Node.js. وللعمل بلغة C أو C++ على Windows استعمل WSL. وإن لم تستطع تثبيت أي
شيء، فافتح هذا المستودع في حاوية تطوير (dev container) مثل GitHub Codespaces.

كل ما تكتبه موجود في \`work/\`. أودِع هذا المجلد في git، واترك بقية المجلدات كما هي.
`,
  },
});

export function readmeFiles({ title, file }: Course): HandoutFile[] {
  return locales.map((locale) =>
    textFile(
      locale === "en" ? "README.md" : `README.${locale}.md`,
      render(say.readme(render(title, locale), file), locale),
    ),
  );
}
