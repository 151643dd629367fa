// A list that a person walks with the arrow keys, as a numbered menu.

export interface Choice {
  name: string;
  value: unknown;
  key?: string;
}

export class Separator {
  readonly type = "separator";
}

export function choicesOf(given: readonly unknown[]): Choice[] {
  return given.flatMap((each) => {
    const choice = typeof each === "object" ? Object(each) : { value: each };
    if (choice.type === "separator" || choice.disabled) return [];
    return {
      name: String(choice.name ?? choice.value),
      value: "value" in choice ? choice.value : choice.name,
      key: choice.key,
    };
  });
}

/** A list whose names start with numbers gets no second set. */
export function menuOf(choices: readonly Choice[]): string {
  const isNumbered = choices.every(({ name }) => /^\d/.test(name));
  return choices.map(({ name }, at) => `  ${isNumbered ? "" : `${at + 1}) `}${name}\n`).join("");
}

/** By its name, its place in the list, or the start of its name. */
export function choiceFor(line: string, choices: readonly Choice[]): Choice | undefined {
  const typed = line.trim().toLowerCase();
  return (
    choices.find(({ name, key }) => name.toLowerCase() === typed || key === typed) ??
    choices[Number(typed) - 1] ??
    choices.find(({ name }) =>
      name
        .toLowerCase()
        .replace(/^[^\p{L}]+/u, "")
        .startsWith(typed),
    )
  );
}
