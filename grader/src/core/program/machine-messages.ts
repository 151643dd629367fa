import { catalogue } from "../text/catalogue.ts";

export const say = catalogue({
  en: {
    endedByMachine: (what: string, reason: string) =>
      `This machine stopped ${what} (${reason}), so there is no mark yet. Grade it again.`,
    programEndedByMachine: (reason: string) =>
      `This machine stopped the program (${reason}), so there is no mark yet. Grade it again.`,
    tooBusy: "This machine was too busy to run the program, so there is no mark yet. Grade it again.",
    cannotStart: (detail: string) => `The program could not be started on this machine, so there is no mark. ${detail}`,
  },
  ar: {
    endedByMachine: (what: string, reason: string) =>
      `أوقف هذا الجهاز ${what} (${reason})، فلا توجد درجة بعد. أعد التصحيح.`,
    programEndedByMachine: (reason: string) => `أوقف هذا الجهاز البرنامج (${reason})، فلا توجد درجة بعد. أعد التصحيح.`,
    tooBusy: "كان هذا الجهاز مشغولًا جدًا فلم يستطع تشغيل البرنامج، ولا توجد درجة بعد. أعد التصحيح.",
    cannotStart: (detail: string) => `تعذّر تشغيل البرنامج على هذا الجهاز، فلا توجد درجة. ${detail}`,
  },
});
