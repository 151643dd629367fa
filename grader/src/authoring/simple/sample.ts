import type { LanguageId } from "../../core/result/types.ts";

export const lesson = (title: string): string => `# ${title}

Ask for a whole number. Draw a random bonus from 1 to 10, and show the sum.

\`\`\`
Your number: 5
With a bonus of 3, that makes 8.
\`\`\`
`;

const task = "TODO: Write the program that the lesson describes.";

const node = {
  starter: `// ${task}\n`,
  solution: `import { createInterface } from "node:readline/promises";

const terminal = createInterface({ input: process.stdin, output: process.stdout });
const number = Number(await terminal.question("Your number: "));
const bonus = Math.floor(Math.random() * 10) + 1;
console.log(\`With a bonus of \${bonus}, that makes \${number + bonus}.\`);
terminal.close();
`,
};

export const samplePrograms: Record<LanguageId, { starter: string; solution: string }> = {
  ts: node,
  js: node,
  py: {
    starter: `# ${task}\n`,
    solution: `import random

number: int = int(input("Your number: "))
bonus: int = random.randint(1, 10)
print(f"With a bonus of {bonus}, that makes {number + bonus}.")
`,
  },
  c: {
    starter: `#include <stdio.h>\n\nint main(void) {\n    // ${task}\n    return 0;\n}\n`,
    solution: `#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(NULL));
    int number = 0;
    printf("Your number: ");
    scanf("%d", &number);
    int bonus = rand() % 10 + 1;
    printf("With a bonus of %d, that makes %d.\\n", bonus, number + bonus);
    return 0;
}
`,
  },
  cpp: {
    starter: `#include <iostream>\n\nint main() {\n    // ${task}\n    return 0;\n}\n`,
    solution: `#include <cstdlib>
#include <ctime>
#include <iostream>

int main() {
    std::srand(std::time(nullptr));
    int number = 0;
    std::cout << "Your number: ";
    std::cin >> number;
    int bonus = std::rand() % 10 + 1;
    std::cout << "With a bonus of " << bonus << ", that makes " << number + bonus << ".\\n";
    return 0;
}
`,
  },
};
