import type { Samples } from "../../core/program/language.ts";

export const samples: Samples = {
  empty: "def main():\n    pass\n\n\nmain()\n",
  doubler: "print(2 * int(input()))\n",
  starter: (comment) => `# ${comment}\n`,
  solution: `import random

number: int = int(input("Your number: "))
bonus: int = random.randint(1, 10)
print(f"With a bonus of {bonus}, that makes {number + bonus}.")
`,
};
