import { phrases } from "@hilo/grader/phrases";
import { guessGame, type Rules, termsOf } from "@hilo/referee/rules";

export function guideOf(rules: Rules) {
  const terms = termsOf(guessGame, rules);
  const { min, max } = terms;
  // The last hint of each check is pseudo-code, which reads the same in every locale.
  const shapes = {
    draws: `\
function rand_int(min, max):
    return ___ the random generator ___

main:
    secret = rand_int(___, ___)`,
    seeded: `\
main:
    seed the generator with ___    (if your lesson says to)
    secret = ___`,
    range: `\
count  = ___ - ___ + ___
offset = a random whole number from 0 to count - 1
return ___ + offset`,
    hidden: `\
secret = ___
print ___ secret ___    <- find each line like this one`,
  };

  return phrases(
    "secretGuide",
    {
      title: "Draw a secret number",
      checks: {
        "secret.draws": {
          title: "The secret comes from the random generator",
          hints: [
            "If you can read the secret in your code, so can the player. Who should choose it?",
            "Your language has a random generator. Use it inside rand_int, then call that function from main and keep its answer in a variable. A function does nothing until it is called.",
            shapes.draws,
          ],
        },
        "secret.seeded": {
          title: "The secret changes from run to run",
          hints: [
            "A generator that starts from the same place gives the same numbers. Where does yours start?",
            "The starting place is called the seed, and it must not be a fixed number.\nIn C and C++: Give srand something that keeps changing, once, before the first draw.\nIn TypeScript, JavaScript, Python and Java: The generator seeds itself, so take out any seed of your own.",
            shapes.seeded,
          ],
        },
        "secret.range": {
          title: `The secret runs from ${min} to ${max}`,
          hints: [
            "Work it out on paper: what does your formula give for the smallest draw, and for the largest?",
            "Both min and max must be able to come up. Count with care: from 3 to 5 there are three numbers, not two.\nIn C, C++, TypeScript, JavaScript and Java: First make a whole number from 0 up to one less than that count. Then shift it so that it starts at min.\nIn Python: random.randint includes both of the ends that you give it, so add nothing to either.",
            shapes.range,
          ],
        },
        "secret.hidden": {
          title: "The secret stays hidden until the game ends",
          hints: [
            "Run your game and read the screen as a player would. Is the answer there?",
            "Printing the secret helps while you test, but that line has to go afterwards. Delete it, or print to the error stream, which is not marked.",
            shapes.hidden,
          ],
        },
      },
    },
    terms,
    { shapes },
  );
}
