import type { Question } from "../words/questions.ts";
import { boundsOf, USUAL_LEVEL, type World } from "./world.ts";

/** What a player who wants to get on with the game types in answer to anything but a prompt for a guess. */
export function replyTo(question: Question, world: World): string {
  const { level = USUAL_LEVEL } = world;
  const [low, top] = boundsOf({ bounds: world.bounds });
  switch (question.kind) {
    case "level":
      return question.answers[level - 1] ?? String(level);
    case "yes-no":
      return question.isOptional ? question.no : question.yes;
    case "menu":
      return question.play;
    case "name":
      return "Sam";
    case "pause":
      return "";
    case "lowest":
      return String(low);
    case "highest":
      return String(top);
    case "bounds":
      return `${low} ${top}`;
    case "attempts":
      return "7";
    default:
      // It will do as a level, a name or a key press alike.
      return String(level);
  }
}
