export type { Figures, Terms } from "../../terms.ts";

const feminine = "صفر واحدة اثنتين ثلاث أربع خمس ست سبع ثماني تسع عشر".split(" ");
const masculine = "صفر واحد اثنين ثلاثة أربعة خمسة ستة سبعة ثمانية تسعة عشرة".split(" ");
const ordinals = "صفر الأول الثاني الثالث الرابع الخامس السادس السابع الثامن التاسع العاشر".split(" ");

/** A count in the forms that sentences need. Past ten it is written in digits. */
export const counted = {
  feminine: (count: number): string => feminine[count] ?? `${count}`,
  masculine: (count: number): string => masculine[count] ?? `${count}`,
  ordinal: (count: number): string => ordinals[count] ?? `رقم ${count}`,
  /** As a subject. */
  attempts: (count: number): string => (count === 2 ? "محاولتان" : counted.ofAttempts(count)),
  /** After a verb or a preposition. */
  ofAttempts: (count: number): string =>
    count === 2 ? "محاولتين" : `${counted.feminine(count)} ${count > 10 ? "محاولة" : "محاولات"}`,
  ofGuesses: (count: number): string =>
    count === 2 ? "تخمينين" : `${counted.masculine(count)} ${count > 10 ? "تخمينًا" : "تخمينات"}`,
};

/** A preposition of one letter joins a word, but stands apart from digits. */
export const prefixed = (letter: string, words: string): string => `${letter}${/^\d/.test(words) ? "ـ " : ""}${words}`;
