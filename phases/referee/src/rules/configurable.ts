import type { Course } from "@hilo/grader";
import { overlay } from "./overlay.ts";
import { rewriteLesson } from "./rewriting/lessons.ts";
import type { Passages } from "./rewriting/passages.ts";
import { rewriteProgram } from "./rewriting/programs.ts";
import { rewriteTranscript } from "./rewriting/transcripts.ts";
import { stageOf } from "./stage.ts";
import type { Game, Rules } from "./types.ts";

/** The course under its own rules, and able to make itself again under a configuration's. */
export function configurable(game: Game, courseOf: (rules: Rules) => Course, passages: Passages): Course {
  const usual = courseOf(game.rules);
  const needsOf = (id: string): string[] => game.phases.flatMap((one) => (one.id === id && one.needs) || []);
  return {
    ...usual,
    stage: stageOf(game.rules),
    phases: usual.phases.map((phase) => ({ ...phase, needs: needsOf(phase.id) })),
    configure(changes) {
      const rules = overlay(game, changes);
      const course = courseOf(rules);
      const rewrite = (name: string, text: string): string | undefined => {
        const extension = name.slice(name.lastIndexOf(".") + 1);
        if (extension === "txt") return rewriteTranscript(game, rules, text);
        if (extension === "md") return rewriteLesson(game, rules, passages, text);
        return rewriteProgram(game, rules, passages, extension, text);
      };
      return { ...course, stage: stageOf(rules), phases: course.phases.map((phase) => ({ ...phase, rewrite })) };
    },
  };
}
