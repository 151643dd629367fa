import { catalogue } from "@hilo/grader";

export const usage = catalogue({
  en: {
    badValue: (name: string, value: string) =>
      `"${value}" is not a value that --${name} takes; play --help lists them.`,
    secretOutside: (secret: number, first: number, last: number) =>
      `The secret ${secret} is not in this game's range, ${first} to ${last}.`,
    cannotSteer: (secret: number) =>
      `This program's secret cannot be set to ${secret}: it is fixed, or comes from a generator or range that hilo cannot steer. Play without --secret.`,
  },
  ar: {
    badValue: (name: string, value: string) =>
      `لا يقبل الخيار --${name} القيمة "${value}". يعرض الأمر play --help القيم المقبولة.`,
    secretOutside: (secret: number, first: number, last: number) =>
      `الرقم السري ${secret} خارج مدى هذه اللعبة، وهو من ${first} إلى ${last}.`,
    cannotSteer: (secret: number) =>
      `لا يمكن جعل الرقم السري في هذا البرنامج ${secret}: فهو ثابت، أو يأتي من مولّد أو مدى لا يستطيع hilo التحكم فيه. العب دون الخيار --secret.`,
  },
});
