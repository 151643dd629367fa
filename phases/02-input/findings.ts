import { catalogue, defineDiagnoses } from "@hilo/grader";

export const found = catalogue({
  en: {
    waitsForSecondLine: "After one line was typed, the program went on waiting for another.",
    noPrompt: "The program waits for a guess without printing anything first.",
  },
  ar: {
    waitsForSecondLine: "بعد كتابة سطر واحد، ظل البرنامج ينتظر سطرًا آخر.",
    noPrompt: "ينتظر البرنامج تخمينًا دون أن يطبع شيئًا قبل ذلك.",
  },
});

export const causes = defineDiagnoses(
  catalogue({
    en: {
      "newline-in-scanf": {
        cause: "A \\n or a space at the end of a scanf format means: keep reading until something else is typed.",
        next: 'End the format with the conversion itself, as in "%d".',
      },
      "scanf-without-ampersand": {
        cause: "scanf is given the variable's value, but it needs its address, to store the number there.",
        next: "Put & before the variable's name in the call to scanf.",
      },
      "question-without-await": {
        cause: "question gives a promise of the answer. With no await, the program runs on before anything is typed.",
        next: "Write await before the call, inside an async function.",
      },
      "reads-all-input": {
        cause: "The program reads until the input ends, and a person at the keyboard does not end it.",
        next: "Read one line, and carry on.",
      },
      "no-prompt": {
        cause: "Nothing tells the player that it is their turn.",
        next: "Print the prompt just before the line that reads.",
      },
      "prompt-after-reading": {
        cause: "The prompt is printed after the guess has been read.",
        next: "Move it above the line that reads.",
      },
    },
    ar: {
      "newline-in-scanf": {
        cause: "وجود \\n أو مسافة في آخر صيغة scanf معناه: واصل القراءة حتى يُكتب شيء آخر.",
        next: 'أنهِ الصيغة عند المحدِّد نفسه، كما في "%d".',
      },
      "scanf-without-ampersand": {
        cause: "تُعطى scanf قيمة المتغير، وهي تحتاج إلى عنوانه لتخزّن العدد فيه.",
        next: "ضع & قبل اسم المتغير في استدعاء scanf.",
      },
      "question-without-await": {
        cause: "تعيد question وعدًا (promise) بالجواب. ومن دون await يمضي البرنامج قبل أن يُكتب شيء.",
        next: "اكتب await قبل الاستدعاء، داخل دالة async.",
      },
      "reads-all-input": {
        cause: "يقرأ البرنامج حتى ينتهي الإدخال، واللاعب الذي يكتب على لوحة المفاتيح لا ينهيه.",
        next: "اقرأ سطرًا واحدًا ثم تابع.",
      },
      "no-prompt": {
        cause: "لا شيء يخبر اللاعب أن الدور دوره.",
        next: "اطبع السؤال قبل سطر القراءة مباشرة.",
      },
      "prompt-after-reading": {
        cause: "يُطبع السؤال بعد قراءة التخمين.",
        next: "انقله إلى ما قبل سطر القراءة.",
      },
    },
  }),
);
