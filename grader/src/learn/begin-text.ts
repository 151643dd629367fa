import { catalogue } from "../core/text/catalogue.ts";

const carryOn = {
  en: (command: string) => `Nothing was changed. To go to that phase with your own program, run: ${command}`,
  ar: (command: string) => `لم يتغير شيء. للانتقال إلى تلك المرحلة ببرنامجك أنت، شغّل: ${command}`,
};

export const say = catalogue({
  en: {
    created: (file: string, phase: number, language: string) =>
      `${file} is ready for phase ${phase}, in ${language}. Open it in your editor.`,
    createdEmpty: (file: string, phase: number, language: string) =>
      `Phase ${phase} has no starter in ${language}, so ${file} begins as an empty program. Open it in your editor.`,
    saved: (folder: string) => `Your earlier work is kept in ${folder}`,
    carryingOn: (file: string, phase: number) => `Carrying on with ${file}, at phase ${phase}.`,
    thenLearn: (command: string) => `For the lesson and your feedback, run: ${command}`,
    strangeFolder: (folder: string) =>
      `${folder} already holds other things, so hilo leaves it alone. Make an empty folder and begin there.`,
    languageLacks: (phase: number, language: string, others: string, command: string) =>
      `Phase ${phase} has no starter in ${language}, only in ${others}.\n${carryOn.en(command)}`,
    handoutLacks: (phase: number, command: string) =>
      `This handout has no starter for phase ${phase}, as it would give away the phases before.\n${carryOn.en(command)}`,
    courseLacks: (phase: number, command: string) =>
      `Phase ${phase} has no starter: it builds on your program from the phase before.\n${carryOn.en(command)}`,
    whichLanguage: "Which language do you want to learn in?",
    firstStarterOnly: "fewer examples in the lessons",
    typeNumber: (last: number) => `Type a number from 1 to ${last}, then press Enter: `,
    needsLanguage: (command: string, choices: string) =>
      `Choose a language first: ${command} (the choices are ${choices}).`,
    otherLanguage: (now: string, command: string) =>
      `You are working in ${now}. To begin again in another language, run: ${command}`,
    confirmReset: (file: string) => `Go back to phase 1? A dated copy of ${file} will be kept. (y/N) `,
    resetNeedsYes: (launcher: string) => `Nothing was changed. To start over, run: ${launcher} reset --yes`,
    unchanged: "Nothing was changed.",
  },
  ar: {
    created: (file: string, phase: number, language: string) =>
      `الملف ${file} جاهز للمرحلة ${phase} بلغة ${language}. افتحه في محررك.`,
    createdEmpty: (file: string, phase: number, language: string) =>
      `ليس للمرحلة ${phase} ملف بداية بلغة ${language}، لذا يبدأ ${file} برنامجًا فارغًا. افتحه في محررك.`,
    saved: (folder: string) => `عملك السابق محفوظ في ${folder}`,
    carryingOn: (file: string, phase: number) => `نتابع مع ${file} في المرحلة ${phase}.`,
    thenLearn: (command: string) => `لعرض الدرس والملاحظات، شغّل: ${command}`,
    strangeFolder: (folder: string) => `في المجلد ${folder} أشياء أخرى، فلن يمسّه hilo. أنشئ مجلدًا فارغًا وابدأ فيه.`,
    languageLacks: (phase: number, language: string, others: string, command: string) =>
      `ليس للمرحلة ${phase} ملف بداية بلغة ${language}؛ المتاح هو ${others}.\n${carryOn.ar(command)}`,
    handoutLacks: (phase: number, command: string) =>
      `ليس في هذه النسخة ملف بداية للمرحلة ${phase}، لأنه يكشف حل المراحل السابقة.\n${carryOn.ar(command)}`,
    courseLacks: (phase: number, command: string) =>
      `ليس للمرحلة ${phase} ملف بداية: فهي تُبنى على برنامجك من المرحلة السابقة.\n${carryOn.ar(command)}`,
    whichLanguage: "بأي لغة برمجة تريد أن تتعلم؟",
    firstStarterOnly: "أمثلتها في الدروس أقل",
    typeNumber: (last: number) => `اكتب رقمًا من 1 إلى ${last}، ثم اضغط Enter: `,
    needsLanguage: (command: string, choices: string) => `اختر لغة أولًا: ${command} (الخيارات هي ${choices}).`,
    otherLanguage: (now: string, command: string) => `أنت تعمل بلغة ${now}. لتبدأ من جديد بلغة أخرى، شغّل: ${command}`,
    confirmReset: (file: string) => `هل تعود إلى المرحلة 1؟ ستُحفظ نسخة مؤرخة من ${file}. (y/N) `,
    resetNeedsYes: (launcher: string) => `لم يتغير شيء. لتبدأ من جديد، شغّل: ${launcher} reset --yes`,
    unchanged: "لم يتغير شيء.",
  },
});
