export const process = { env: {}, cwd: (): string => "/" };
