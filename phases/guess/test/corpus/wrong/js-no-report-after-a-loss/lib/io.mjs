import { createInterface } from "node:readline/promises";

const rl = createInterface(process.stdin, process.stdout);
export const ask = (text) => rl.question(text);
export const done = () => rl.close();
