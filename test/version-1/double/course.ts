import { join } from "node:path";
import { catalogue, defineCourse, definePhase, fail, pass, steer, typing } from "hilo-course";

const say = catalogue({ en: { title: "Double it, and add a die" }, ar: { title: "ضاعفه وأضف رمية نرد" } });

const bonus = definePhase({
  id: "bonus",
  title: say.title,
  folder: import.meta.dirname,
  solutions: join(import.meta.dirname, "solution"),
  checks: [1, 6].map((die) => ({
    id: `bonus.die-${die}`,
    kind: "behaviour",
    points: 5,
    title: `adds a roll of ${die} to twice the number`,
    hints: ["Multiply first, then add the roll."],
    async run({ program, seed }) {
      const number = 20 + (seed % 50);
      const session = await program.play({ draws: [steer(die, 6)], run: 1 }, typing([`${number}`]));
      const wanted = `${2 * number + die}`;
      if (session.turns[1]?.output.match(/-?\d+/g)?.at(-1) === wanted) return pass();
      return fail(`With ${number} and a roll of ${die}, the answer should be ${wanted}.`, { evidence: { session } });
    },
  })),
});

export default defineCourse({ id: "double", title: "Doubling", file: "double", points: 10, phases: [bonus] });
