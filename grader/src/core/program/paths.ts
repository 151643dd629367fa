/** The path without the extension of a source file, a header or a JSON module. */
export const stemOf = (path: string): string => path.replace(/\.([cm]?[jt]s|json|pyw?|c|cpp|cc|cxx|h|hpp|hh)$/, "");
