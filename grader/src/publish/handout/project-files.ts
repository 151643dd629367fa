import type { Course } from "../../core/course/types.ts";
import { handoutManifest, packageManager } from "./manifest.ts";
import { readmeFiles } from "./readme.ts";
import { type HandoutFile, jsonFile, textFile } from "./runtime-files.ts";

const workspace = `# Installs what is missing before any command, so that one command is enough.
verifyDepsBeforeRun: install

allowBuilds:
  esbuild: false
`;

const devcontainer = {
  name: "hilo",
  // The official Node image also has gcc, g++ and python3.
  image: "node:22-bookworm",
  features: { "ghcr.io/devcontainers/features/java:1": {} },
  remoteUser: "node",
  containerEnv: { NPM_CONFIG_PREFIX: "/home/node/.local" },
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is the dev container's own syntax for a variable.
  remoteEnv: { PATH: "/home/node/.local/bin:${containerEnv:PATH}" },
  postCreateCommand: `npm install --global ${packageManager}`,
};

// Only for the student's editor, which would otherwise underline every use of Node.
const tsconfig = {
  compilerOptions: { target: "es2023", module: "nodenext", types: ["node"], strict: true, noEmit: true },
  include: ["work"],
};

/** What makes a folder of hilo's files into a repository that installs and works alone. */
export function projectFiles(root: string, course: Course, moreCommands: readonly string[] = []): HandoutFile[] {
  return [
    jsonFile("package.json", handoutManifest(root, moreCommands)),
    textFile("pnpm-workspace.yaml", workspace),
    jsonFile("tsconfig.json", tsconfig),
    jsonFile(".devcontainer/devcontainer.json", devcontainer),
    textFile(".gitignore", "node_modules/\n__pycache__/\n/*-submission.zip\n"),
    textFile(".gitattributes", "* text=auto eol=lf\ndist/** linguist-generated\n"),
    ...readmeFiles(course),
  ];
}
