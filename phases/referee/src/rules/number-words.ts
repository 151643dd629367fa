/** A count in the forms that English sentences need. Past ten it is written in digits. */
export interface Counted {
  count: number;
  word: string;
  capital: string;
  ordinal: string;
}

const words = "zero one two three four five six seven eight nine ten".split(" ");
const ordinals = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

export function counted(count: number): Counted {
  const word = words[count] ?? `${count}`;
  const ending = count > 20 ? (["th", "st", "nd", "rd"][count % 10] ?? "th") : "th";
  const capital = word.charAt(0).toUpperCase() + word.slice(1);
  return { count, word, capital, ordinal: ordinals[count] ?? `${count}${ending}` };
}
