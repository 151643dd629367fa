import type { Samples } from "../../core/program/language.ts";

export const cSamples: Samples = {
  empty: "int main(void) { return 0; }\n",
  doubler: '#include <stdio.h>\nint main(void) { int n = 0; scanf("%d", &n); printf("%d\\n", 2 * n); }\n',
  starter: (comment) => `#include <stdio.h>\n\nint main(void) {\n    // ${comment}\n    return 0;\n}\n`,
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
};

export const cppSamples: Samples = {
  empty: "int main() { return 0; }\n",
  doubler: "#include <iostream>\nint main() { int n = 0; std::cin >> n; std::cout << 2 * n << std::endl; }\n",
  starter: (comment) => `#include <iostream>\n\nint main() {\n    // ${comment}\n    return 0;\n}\n`,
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
};
