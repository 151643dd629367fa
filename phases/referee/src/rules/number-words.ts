/** A count of attempts in the forms that sentences need. Counts past ten are written in digits. */
export interface Counted {
  count: number;
  en: { word: string; capital: string; ordinal: string };
  /** `attempts` stands alone and `ofAttempts` after a verb or preposition; `feminine` and `masculine` have no noun. */
  ar: { attempts: string; ofAttempts: string; feminine: string; masculine: string; ordinal: string };
}

const english = "zero one two three four five six seven eight nine ten".split(" ");
const englishOrdinals = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const arabicFeminine = "صفر واحدة اثنتين ثلاث أربع خمس ست سبع ثماني تسع عشر".split(" ");
const arabicMasculine = "صفر واحد اثنين ثلاثة أربعة خمسة ستة سبعة ثمانية تسعة عشرة".split(" ");
const arabicOrdinals = "صفر الأول الثاني الثالث الرابع الخامس السادس السابع الثامن التاسع العاشر".split(" ");

export function counted(count: number): Counted {
  const word = english[count] ?? `${count}`;
  const ending = count > 20 ? (["th", "st", "nd", "rd"][count % 10] ?? "th") : "th";
  const feminine = arabicFeminine[count] ?? `${count}`;
  const attempts = `${feminine} ${count > 10 ? "محاولة" : "محاولات"}`;
  return {
    count,
    en: {
      word,
      capital: word.charAt(0).toUpperCase() + word.slice(1),
      ordinal: englishOrdinals[count] ?? `${count}${ending}`,
    },
    ar: {
      attempts: count === 2 ? "محاولتان" : attempts,
      ofAttempts: count === 2 ? "محاولتين" : attempts,
      feminine,
      masculine: arabicMasculine[count] ?? `${count}`,
      ordinal: arabicOrdinals[count] ?? `رقم ${count}`,
    },
  };
}
