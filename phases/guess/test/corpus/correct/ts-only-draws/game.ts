export const randInt = (min: number, max: number): number => min - 1 + Math.ceil(Math.random() * (max - min + 1));

const secret = randInt(1, 100);
