import type { LanguageId } from "../core/result/types.ts";

/** A program that runs and does nothing. */
export const bareMain: Record<LanguageId, string> = {
  c: "int main(void) { return 0; }\n",
  cpp: "int main() { return 0; }\n",
  ts: "function main(): void {}\nmain();\n",
  js: "function main() {}\nmain();\n",
  py: "def main():\n    pass\n\n\nmain()\n",
};
