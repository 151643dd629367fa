import type { Course } from "../../core/course/types.ts";
import type { Locale } from "../../core/text/catalogue.ts";
import { render } from "../../core/text/catalogue.ts";
import { locales, writingOf } from "../../core/text/locales.ts";
import { phrases } from "../../core/text/phrases.ts";
import { packageManager } from "./manifest.ts";
import { type HandoutFile, textFile } from "./runtime-files.ts";

const say = phrases("handout", {
  readme: (title: string, file: string, links: string, packageManager: string) => `# ${title}

${links}

You write one program, step by step, and it is checked each time you save.

## Begin

Install [Node.js](https://nodejs.org) 20.19 or later. Open a terminal in this folder, and type:

    npx --yes ${packageManager} learn

It asks for a language, creates \`work/${file}\` with that language's ending, and shows your first lesson. Open that file
in your editor, beside the terminal. The keys are at the bottom of the screen.

## Commands

The lessons write commands as \`pnpm play\`. If your terminal does not know \`pnpm\`, type \`npx --yes ${packageManager}\` in its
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
});

const readmeIn = (locale: Locale): string => (locale === "en" ? "README.md" : `README.${locale}.md`);

export function readmeFiles({ title, file }: Course): HandoutFile[] {
  return locales.map((locale) => {
    const links = locales
      .filter((other) => other !== locale)
      .map((other) => `[${writingOf(other).name}](${readmeIn(other)})`);
    return textFile(
      readmeIn(locale),
      render(say.readme(render(title, locale), file, links.join(" · "), packageManager), locale),
    );
  });
}
