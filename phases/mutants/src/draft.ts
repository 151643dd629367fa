import type { Original } from "./originals.ts";
import { type Syntax, syntaxOf } from "./syntax.ts";

/** The program has no place for this edit. */
export class DoesNotFit extends Error {}

/** Where statements can be added. Each pattern matches from the start of a line, and takes its indentation. */
const moments = {
  start: /(?<=(?:int|void|def|function) main\(.*\n(?:\{\n)?)( +)|^()(?=console\.log|print\(|const \w+ = await)/m,
  beforeDraw: /^( *)(?=(?:\w+ )*(?:secret|number) = .*(?:rand|generator))/im,
  afterDraw: /^( *)(?:\w+ )*(?:secret|number) = .*(?:rand|generator).*\n/im,
  beforePrompt: /^( *)(?=\S.*"(?:Enter your guess:|Your guess\?) ")/m,
  afterRead:
    /^( *)(?:if \(scanf.*&guess.*\n.*\n.*|.*(?:&guess\)|guess = keyboard|cin >> (?:guess|n);|\b(?:guess|g) = .*guess[:?] ").*)\n/m,
  end: /^( *)(?=\S.*play again)|(?<=your guess: [\s\S]*)^( *)(?=if \(?(?:!|not )?won[):]|\w* ?score = )(?![\s\S]*play again)/m,
};

export type Moment = keyof typeof moments;

/** What added code knows of the game so far, as `my.turn` and so on, and the moments at which it learns it. */
const tracking = {
  beforeDraw: [
    "round = my.round + 1",
    "wonBefore = my.won",
    "turnsBefore = my.turn",
    "won = 0",
    "turn = 0",
    "top = $top",
  ],
  afterDraw: ["secretBefore = my.secret", "secret = $secret"],
  afterRead: ["turn = my.turn + 1", "guess = $guess", "gap = gapOf($guess, $secret)", "won = my.gap == 0"],
};

const parameters = { below: ["a"], quotient: ["a", "b"], gapOf: ["a", "b"], secondsNow: [] };

/**
 * A program being edited. Edits are written once for all languages: with C's operators, `$secret`, `$guess`, `$bottom`
 * and `$top` for the program's own names, the fields of `my`, and the functions of `Syntax`.
 */
export class Draft {
  readonly original: Original;
  readonly syntax: Syntax;
  /** Applied to the finished source. */
  readonly lastSteps: ((source: string) => string)[] = [];
  private source: string;
  private readonly added = new Map<Moment, string[]>();

  constructor(original: Original) {
    this.original = original;
    this.syntax = syntaxOf(original);
    // Moments are marked first, since edits change the lines that they are found by.
    const marks = Object.entries(moments).flatMap(([moment, pattern]) => {
      const found = pattern.exec(original.source);
      if (!found) return [];
      const at = found.index + (found[0].endsWith("\n") ? found[0].length : 0);
      return { at, line: `${found[1] ?? found[2]}@${moment}\n` };
    });
    this.source = marks
      .sort((one, other) => one.at - other.at)
      .reduceRight((text, { at, line }) => text.slice(0, at) + line + text.slice(at), original.source);
  }

  need(holds: boolean | RegExp): void {
    if (!(holds instanceof RegExp ? this.source.search(holds) >= 0 : holds)) throw new DoesNotFit();
  }

  code(text: string): string {
    const names: Record<string, string> = this.original.names;
    return this.syntax.operators(text.replace(/\$(\w+)/g, (whole, name) => names[name] ?? whole));
  }

  replace(site: RegExp, by: (found: string, ...groups: string[]) => string): void {
    this.need(site);
    this.source = this.source.replace(site, by);
  }

  at(moment: Moment, ...statements: string[]): void {
    this.need(this.source.includes(`@${moment}\n`));
    this.added.set(moment, [...(this.added.get(moment) ?? []), ...statements]);
  }

  /** An empty condition always holds, here and in `either`. */
  when(condition: string, ...body: string[]): string {
    return condition ? this.syntax.when(this.code(condition), body) : body.join("\n");
  }

  either(condition: string, yes: string, no: string): string {
    return condition ? this.syntax.choose(this.code(condition), yes, no) : yes;
  }

  do(statement: string): string {
    return this.syntax.statement(this.code(statement));
  }

  say(line: string): string {
    return this.syntax.say(this.code(line));
  }

  set(variable: "secret" | "guess", value: string): string {
    const declared = new RegExp(`const (int )?(?=${this.original.names[variable]} =)`);
    this.source = this.source.replace(declared, (_, type) => type ?? "let ");
    return this.do(`$${variable} = ${value}`);
  }

  finish(): string {
    const { syntax } = this;
    const isTracked = /\bmy\.\w/.test([this.source, ...this.added.values()].join());
    const tracked = (moment: string) => {
      const steps: Record<string, string[]> = this.original.has("draw")
        ? tracking
        : { start: [...tracking.beforeDraw, ...tracking.afterDraw], afterRead: tracking.afterRead };
      return isTracked ? (steps[moment] ?? []).map((step) => this.do(`my.${step}`)) : [];
    };
    const body = this.source.replace(/^( *)@(\w+)\n/gm, (_, indent, moment) =>
      [...tracked(moment), ...(this.added.get(moment) ?? [])]
        .map((code) => `${code.replace(/^/gm, indent)}\n`)
        .join(""),
    );
    const fields = [...new Set(body.match(/(?<=\bmy\.)\w+/g))];
    const functions = (Object.keys(parameters) as (keyof typeof parameters)[])
      .filter((name) => body.includes(`${name}(`))
      .map((name) => {
        const result = syntax.statement(`return ${syntax.functions[name]}`);
        return syntax.routine({ name, parameters: parameters[name], body: [result], returnsNumber: true });
      });
    const top = [
      syntax.header,
      isTracked && syntax.record(fields),
      ...functions,
      /askYes/.test(body) && syntax.askHelper,
    ];
    const definitions = top.flatMap((code) => code || []);
    const whole = syntax.assemble?.(definitions, body) ?? [...definitions, body].join("\n");
    return this.lastSteps.reduce((source, step) => step(source), whole);
  }
}
