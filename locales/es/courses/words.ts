const cardinals = "cero uno dos tres cuatro cinco seis siete ocho nueve diez".split(" ");
const ordinals = "primer segundo tercer cuarto quinto sexto séptimo octavo noveno décimo".split(" ");

/** Past ten it is written in digits. */
export const inWords = (count: number): string => cardinals[count] ?? `${count}`;

export const nthGuess = (count: number): string =>
  count > ordinals.length ? `intento número ${count}` : `${ordinals[count - 1]} intento`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const copyExactly = "Copia cada línea tal cual: las mayúsculas, la puntuación y los números cuentan.";
