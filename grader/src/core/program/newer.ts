/** Something that a right program may use, and that an older compiler or interpreter lacks. */
export interface NewerFeature {
  /** Matches the older tool's complaint. The first group that matches is the feature's name, unless it has one. */
  complaint: RegExp;
  name?: string;
  /** The code must match this too, where the complaint alone could be about a mistake. */
  code?: RegExp;
  /** The first version of the tool that has it. */
  since: string;
}

/** The first of these features that `output` complains of, and that the tool is too old for. */
export function lackedFeature(
  features: readonly NewerFeature[],
  tool: { name: string; version: string },
  output: string,
  programCode: string,
): { name: string; needed: string } | undefined {
  for (const { complaint, code, name, since } of features) {
    const match = tool.version.localeCompare(since, "en", { numeric: true }) < 0 && complaint.exec(output);
    if (!match || code?.test(programCode) === false) continue;
    return { name: name ?? match.slice(1).find(Boolean) ?? "", needed: `${tool.name} ${since}` };
  }
  return undefined;
}
