import { type Passages, type Terms, withoutStatement } from "@hilo/referee/rules";
import { lessonPassages } from "./lesson-passages.ts";

export const passages: Passages = { lessons: lessonPassages, programs, prune };

function programs({ min, max, easy, medium, hard, attempts, has, numberOf }: Terms): string[] {
  const counter = ["limit", "score", "report"].find(has);
  return [
    `from ${min} to ${max}`,
    `(${min}, ${max})`,
    `(${min}, top)`,
    `${easy}, ${medium} or ${hard}`,
    ...[easy, medium, hard].flatMap((top) => [`top = ${top}`, `return ${top}`]),
    `MAX_ATTEMPTS ${attempts.count}`,
    `MAX_ATTEMPTS = ${attempts.count}`,
    `limit of ${attempts.word} attempts`,
    has("feedback") ? "on purpose, until phase 3" : "on purpose",
    counter ? `on purpose, until phase ${numberOf(counter)}` : "on purpose",
  ];
}

function prune({ has }: Terms, program: string): string {
  const menuless = has("difficulty") ? program : withoutMenu(program);
  const scoreless = has("score") ? menuless : withoutScore(menuless);
  return has("limit") ? scoreless : withoutLimit(scoreless);
}

function withoutMenu(program: string): string {
  const chooser =
    /.*Asks for a level.*\n.*chooseDifficulty|def choose_difficulty|.*TODO: Write choose_?[Dd]ifficulty.*\n/;
  return withoutStatement(withoutStatement(program, chooser), /.*top = (?:await )?choose/)
    .replace(/^.*"Choose Difficulty:[\s\S]*?(?=^.* secret = )/m, "")
    .replace("(1, top)", "(1, 100)");
}

function withoutScore(program: string): string {
  const lossOnly = program
    .replace(/if \(won\) \{\n.*score = .*\n(?:.*Final Score.*\n)? *\} else \{/, "if (!won) {")
    .replace(/if won:\n.*score = .*\n(?:.*Final Score.*\n)? *else:/, "if not won:");
  return withoutStatement(lossOnly, /.*score = 0|.*Final Score/)
    .replace(/(?:int )?score(?:: \w+)?,\s+/g, "")
    .replace(/ The\s+(?:\/\/|#) score line moves into it\./, "");
}

function withoutLimit(program: string): string {
  const endless = program
    .replace(/ (?:&&|and) attempts < MAX_ATTEMPTS/, "")
    .replace(/ else \{\n.*(?:Game over!|Out of attempts).*\n *\}/g, "")
    .replace(/^ *else:\n.*(?:Game over!|Out of attempts).*\n/gm, "")
    .replace("after a win and after a loss", "when the game is over");
  return withoutStatement(endless, /.*MAX_ATTEMPTS|if .*remaining > 0|if \(!won\)|if not won:/);
}
