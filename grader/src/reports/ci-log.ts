// A runner compares by culture, so it sees through characters that have no shape.
const unseen = "\\p{Default_Ignorable_Code_Point}*";
const commandAtLineStart = `(?<=^[\\s\\p{Default_Ignorable_Code_Point}]*):(?=${unseen}:)`;
const commandAnywhere = `#(?=${unseen}#${unseen}(?:vso|teamcity)?\\[)`;

/**
 * Stops text from acting as a command when it is printed in a CI log: `::` after any indent, and `##[` anywhere.
 * `spell` gives the format's own way to write the command's first character.
 */
export function disarmCommands(text: string, spell: (character: string) => string): string {
  if (!/[:#]\P{ASCII}|::|##/u.test(text)) return text;
  return text.replace(new RegExp(`(?=:)${commandAtLineStart}|${commandAnywhere}`, "gmu"), spell);
}
