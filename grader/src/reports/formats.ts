export const formats = ["terminal", "json", "csv", "junit", "github", "gradescope", "classroom50"] as const;
export type Format = (typeof formats)[number];
