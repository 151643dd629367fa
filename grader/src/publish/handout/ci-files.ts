import { UserError } from "../../core/errors.ts";

interface Choices {
  /** The value of `--course`. */
  course?: string;
  /** The value of `--phase`. */
  phase?: string;
}

/** A GitHub Actions workflow and a GitLab CI file that grade `work/` as one submission on each push. */
export function ciFiles({ course, phase }: Choices = {}): { path: string; text: string }[] {
  const flags = Object.entries({ course, phase }).flatMap(([name, value]) =>
    value ? [`--${name} ${word(value)}`] : [],
  );
  const grade = ["npx --yes pnpm@12.30.1 grade work --single", ...flags].join(" ");
  return [
    { path: ".github/workflows/grade.yml", text: githubWorkflow(grade) },
    { path: ".gitlab-ci.yml", text: gitlabPipeline(grade) },
  ];
}

/** The value passes through YAML, the service's own templates and a shell, so it holds nothing that they act on. */
function word(value: string): string {
  if (/^[\w./-]+$/.test(value)) return value;
  if (/^[\p{L}\p{M}\p{N} _./-]+$/u.test(value)) return `'${value}'`;
  throw new UserError(`"${value}" cannot go into a CI file. Rename it with letters, digits, spaces and hyphens only.`);
}

const notice = `# Grades work/ on each push. This is feedback: the marks that count come from the instructor's own copy.
# To grade up to another phase, change or add --phase below.`;

function githubWorkflow(grade: string): string {
  return `${notice}
name: Grade

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - if: hashFiles('work/**/*.java') != ''
        uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - name: Grade work/
        run: ${grade} --format github
`;
}

function gitlabPipeline(grade: string): string {
  return `${notice}
grade:
  # This image also has gcc, g++ and python3.
  image: node:22-bookworm
  timeout: 10 minutes
  before_script:
    - if find work -iname '*.java' | grep -q .; then apt-get update && apt-get install --yes default-jdk-headless; fi
  script:
    - ${grade}
  after_script:
    - ${grade} --format junit > hilo-junit.xml
  artifacts:
    when: always
    reports:
      junit: hilo-junit.xml
`;
}
