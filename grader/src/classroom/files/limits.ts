export const megabyte = 1024 * 1024;

/** Each is far above what a real class brings. docs/downloads.md lists them. */
export const inputLimits = {
  /** In one folder or zip. */
  entries: 200_000,
  unpackedMb: 4096,
  folderDepth: 40,
  submissionFiles: 2000,
  submissionMb: 100,
  /** A larger file cannot be source code, so it is left out. */
  fileMb: 10,
  /** Zips within zips, inside one submission. */
  zipDepth: 3,
  sheetMb: 20,
};
