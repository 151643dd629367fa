// What is asked of esbuild and the type checker, wherever they run.
import type { SourceFile } from "../../core/result/types.ts";

/** TypeScript, and JavaScript with `using`, which Node reads only from version 24. */
export const needsEsbuild = ({ path, text }: SourceFile): boolean =>
  /\.[cm]?ts$/.test(path) || /\busing[ \t]+[\w$]+\s*=/.test(text);

/** TypeScript is checked strictly. JavaScript is checked loosely, which still finds a misspelt name or a changed `const`. */
export function typeCheckOptions([entry]: readonly SourceFile[]): object {
  return {
    strict: /ts$/.test(entry?.path ?? ""),
    target: "es2023",
    lib: ["esnext"],
    module: "preserve",
    moduleDetection: "force",
    allowJs: true,
    checkJs: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
    types: [],
  };
}

/** A package without types is the machine's lack, not the student's mistake. */
const aboutPackages = /error TS(2307|7016):.*'[^./'][^']*'/;

export function ownTypeErrors(output: string): string {
  const errors = output.split(/\n(?=\S)/).filter((error) => /^\S.*\(\d+,\d+\): error TS/.test(error));
  return errors
    .filter((error) => !aboutPackages.test(error))
    .join("\n")
    .trim();
}
