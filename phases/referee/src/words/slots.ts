// Finds the same number in several texts by the words around it, whatever their language.
import { withPlainLabels } from "./labels.ts";
import { linesOf, numberSource } from "./text.ts";

export interface Slot {
  value: number;
  line: string;
}

const smallNumbers = ["one", "two", "three", "four", "five", "six", "seven"];
const smallNumber = new RegExp(`\\b(?:${smallNumbers.join("|")})\\b`, "g");
const hearts = /(?:[♥❤💖💚💙💛]\uFE0F? ?)+/gu;
const token = new RegExp(`${numberSource}|\\p{L}+`, "gu");

/** Each number of the text, under the name of its neighbours. Numbers in words count, and so does a row of hearts. */
export function slotsIn(text: string): Map<string, Slot> {
  const slots = new Map<string, Slot>();
  for (const line of linesOf(withPlainLabels(text))) {
    const inDigits = line
      .replace(smallNumber, (word) => String(smallNumbers.indexOf(word) + 1))
      .replace(hearts, (row) => ` ${[...row.replace(/[\uFE0F ]/g, "")].length} `);
    const tokens = inDigits.match(token) ?? [];
    const shapes = tokens.map((each) => (/\d/.test(each) ? "#" : each));
    for (const [at, shape] of shapes.entries()) {
      if (shape !== "#") continue;
      const name = `${shapes[at - 1] ?? ""} # ${shapes[at + 1] ?? ""}`;
      // A name that two numbers share stands for neither.
      slots.set(name, { value: slots.has(name) ? Number.NaN : Number(tokens[at]), line });
    }
  }
  return slots;
}
