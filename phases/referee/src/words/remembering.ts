const MOST_TEXTS = 2000;
const LONGEST_TEXT = 2000;

/** A program prints the same few lines in game after game, so each is read once. The answers must not be changed. */
export function remembering<Value>(read: (text: string) => Value): (text: string) => Value {
  const answers = new Map<string, Value>();
  return (text) => {
    if (text.length > LONGEST_TEXT) return read(text);
    if (!answers.has(text)) {
      if (answers.size === MOST_TEXTS) answers.clear();
      answers.set(text, read(text));
    }
    return answers.get(text) as Value;
  };
}
