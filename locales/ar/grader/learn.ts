const carryOn = (command: string): string => `لم يتغير شيء. للانتقال إلى تلك المرحلة ببرنامجك أنت، شغّل: ${command}`;

export const begin = {
  created: (file: string, phase: number, language: string) =>
    `الملف ${file} جاهز للمرحلة ${phase} بلغة ${language}. افتحه في محررك.`,
  createdEmpty: (file: string, phase: number, language: string) =>
    `ليس للمرحلة ${phase} ملف بداية بلغة ${language}، لذا يبدأ ${file} برنامجًا فارغًا. افتحه في محررك.`,
  saved: (folder: string) => `عملك السابق محفوظ في ${folder}`,
  carryingOn: (file: string, phase: number) => `نتابع مع ${file} في المرحلة ${phase}.`,
  thenLearn: (command: string) => `لعرض الدرس والملاحظات، شغّل: ${command}`,
  strangeFolder: (folder: string) => `في المجلد ${folder} أشياء أخرى، فلن يمسّه hilo. أنشئ مجلدًا فارغًا وابدأ فيه.`,
  languageLacks: (phase: number, language: string, others: string, command: string) =>
    `ليس للمرحلة ${phase} ملف بداية بلغة ${language}؛ المتاح هو ${others}.\n${carryOn(command)}`,
  handoutLacks: (phase: number, command: string) =>
    `ليس في هذه النسخة ملف بداية للمرحلة ${phase}، لأنه يكشف حل المراحل السابقة.\n${carryOn(command)}`,
  courseLacks: (phase: number, command: string) =>
    `ليس للمرحلة ${phase} ملف بداية: فهي تُبنى على برنامجك من المرحلة السابقة.\n${carryOn(command)}`,
  whichLanguage: "بأي لغة برمجة تريد أن تتعلم؟",
  firstStarterOnly: "أمثلتها في الدروس أقل",
  cannotRunHere: "لا تعمل على هذا الجهاز بعد",
  howToInstall: (launcher: string) => `لتعرف ما عليك تثبيته، شغّل: ${launcher} checkup`,
  typeNumber: (last: number) => `اكتب رقمًا من 1 إلى ${last}، ثم اضغط Enter: `,
  needsLanguage: (command: string, choices: string) => `اختر لغة أولًا: ${command} (الخيارات هي ${choices}).`,
  otherLanguage: (now: string, command: string) => `أنت تعمل بلغة ${now}. لتبدأ من جديد بلغة أخرى، شغّل: ${command}`,
  confirmReset: (file: string) => `هل تعود إلى المرحلة 1؟ ستُحفظ نسخة مؤرخة من ${file}. (y/N) `,
  resetNeedsYes: (launcher: string) => `لم يتغير شيء. لتبدأ من جديد، شغّل: ${launcher} reset --yes`,
  unchanged: "لم يتغير شيء.",
};

export const coursework = {
  notBegun: (course: string, command: string) => `لم تبدأ المقرر ${course} بعد. شغّل: ${command}`,
};

export const feedback = {
  phase: (number: number, count: number, title: string) => `المرحلة ${number} من ${count}: ${title}`,
  passedCount: (passed: number, count: number) => `اجتزت ${passed}/${count}`,
  checking: (file: string) => `جارٍ فحص ${file} ...`,
  toDo: (file: string, title: string) => `المطلوب في ${file}: ${title}`,
  cannotRun: (file: string) => `لا يمكن تشغيل ${file} بعد.`,
  passes: (phase: number) => `اجتزت المرحلة ${phase}!`,
  broken: (phase: number, title: string) => `المرحلة ${phase} (${title}) كانت ناجحة، وقد تعطلت الآن.`,
  behind: (phase: number, title: string) => `يجب اجتياز المرحلة ${phase} (${title}) أولًا.`,
  lastPassing: (path: string) => `آخر نسخة اجتازت هذا الفحص هي ${path}`,
  changed: (file: string) => `ما تغيّر في ${file} منذ آخر مرة اجتاز فيها هذا الفحص:`,
  pressUndo: "اضغط u لاستعادة تلك النسخة. تُحفظ نسخة من برنامجك الحالي.",
  passesButCrashes: (phase: number) => `اجتزت المرحلة ${phase}، لكن البرنامج ينهار بعد ذلك.`,
  crashed: "أصلح الانهيار قبل أن تتابع. لترى رسالة الخطأ، العب لعبة حتى نهايتها.",
  warnings: "تحذيرات عن الكود، وقد تدلّك على السبب:",
  lastGood: (path: string) => `آخر نسخة اجتازت مرحلة هي ${path}`,
  missing: (file: string, launcher: string) =>
    `الملف ${file} غير موجود. أعده إلى مكانه، أو شغّل ${launcher} start 1 لتحصل على ملف جديد.`,
  rename: (file: string, name: string) => `إن كان ${file} هو برنامجك فغيّر اسمه إلى ${name}.`,
  pressNext: (title: string) => `اضغط p لتجرّب لعبتك. وحين تكون مستعدًا اضغط n للمرحلة التالية: ${title}`,
  runNext: (command: string) => `حين تكون مستعدًا للمرحلة التالية، شغّل:\n${command}`,
  restOptional: (launcher: string) => `المراحل الباقية اختيارية. للتسليم، شغّل:\n${launcher} submit`,
  finished: (launcher: string) => `كانت هذه آخر مرحلة. أحسنت! للتسليم، شغّل:\n${launcher} submit`,
  advice: "هذا لا يُنقص درجتك، لكنه يستحق نظرة:",
  hint: (number: number, count: number) => `التلميح ${number} من ${count}`,
  moreHints: (launcher: string) => `لتلميح آخر، شغّل ${launcher} hint مرة أخرى.`,
  runForExample: (launcher: string) => `ما زلت عالقًا؟ لمثال محلول، شغّل ${launcher} hint مرة أخرى.`,
  pressForExample: "ما زلت عالقًا؟ اضغط h مرة أخرى لمثال محلول.",
  noHints: "لا يوجد تلميح لهذه المشكلة. اقرأ الملاحظات والدرس مرة أخرى.",
  nothingToFix: "كل الفحوص ناجحة، فلا تحتاج إلى تلميح.",
  buildHints: [
    "اقرأ الخطأ الأول وحده. إنه يذكر رقم سطر؛ والخطأ في ذلك السطر أو قبله بقليل. كثيرًا ما تزول الأخطاء اللاحقة بزوال الأول.",
    "ابحث هناك عن اسم كُتب بطريقتين، أو فاصلة منقوطة ناقصة، أو قوس أو علامة اقتباس فُتحت ولم تُغلق.",
    "تراجع عن تعديلاتك حتى يعمل البرنامج من جديد. ثم أعدها سطرًا أو سطرين في كل مرة، واحفظ بعد كل خطوة.",
  ],
  states: { passed: "ناجحة", open: "ليس بعد", optional: "اختيارية", here: "<- أنت هنا" },
  total: (score: string) => `المجموع: ${score}`,
};

export const keys = {
  hint: "تلميح",
  lesson: "الدرس",
  feedback: "الملاحظات",
  play: "العب",
  step: "تتبّع",
  next: "التالي",
  rerun: "أعد الفحص",
  page: "صفحة ويب",
  quit: "خروج",
};

export const lesson = { inLanguage: (name: string) => `بلغة ${name}` };

export const workedExample = { program: "البرنامج كاملًا:" };

export const liveView = {
  locating: "جارٍ البحث عن السطر ...",
  stepKeys: "السهمان: سطر بسطر. المسافة: إلى الإدخال التالي. العلامة * لما تغيّر للتو.",
  noSteps: "لا توجد لعبة يمكن تتبّعها الآن.",
  confirmUndo: "اضغط u مرة أخرى لاستبدال برنامجك بآخر نسخة ناجحة.",
  nothingToUndo: "لا توجد نسخة ناجحة أقدم لاستعادتها.",
  undone: (folder: string) => `استُعيدت النسخة الناجحة. ما كان في برنامجك محفوظ في ${folder}`,
  more: "المزيد في الأسفل: المسافة أو الأسهم",
  back: "المزيد في الأعلى: الأسهم",
  notYet: "ليس بعد: يجب اجتياز هذه المرحلة وما قبلها. اضغط h لتلميح.",
  page: (address: string) => `افتح هذا العنوان في متصفحك؛ تتحدّث الصفحة كلما حفظت:\n${address}`,
  pressEnter: "اضغط Enter للعودة.",
  goodbye: (command: string) => `حُفظ موضعك. لتتابع، شغّل: ${command}`,
};

export const play = {
  finished: "[انتهى البرنامج.]",
  crashed: (reason: string) => `[انهار البرنامج: ${reason}]`,
  waiting: "[كان البرنامج ما يزال ينتظر إدخالًا، فأُوقف.]",
  stuck: "[البرنامج عالق: ظل يعمل دون أن يطلب شيئًا، فأُوقف.]",
  endless: "[ظل البرنامج يطبع بلا نهاية، فأُوقف.]",
  errorOutput: "وكتب ما يلي في مجرى الأخطاء (stderr):",
};

export const progress = {
  damaged: (path: string) => `الملف ${path} تالف. احذفه ثم أعد المحاولة؛ برنامجك ليس في هذا الملف.`,
  newer: (path: string) => `كتب الملفَ ${path} إصدارٌ أحدث من hilo. حدّث هذه النسخة لتتابع.`,
};

export const reference = {
  heading: (phase: number, title: string) => `إحدى طرق كتابة المرحلة ${phase} (${title})`,
  legend: "برنامجك ناجح أيضًا، فكلاهما صحيح. العلامة + أمام كل سطر ليس في برنامجك.",
  notYet: (phase: number) => `يُعرض الحل النموذجي للمرحلة ${phase} بعد اجتيازها واجتياز كل ما قبلها.`,
  notInstalled: (phase: number) => `ليس في هذه النسخة من المقرر حل نموذجي للمرحلة ${phase} بلغتك.`,
  pressCompare: "اضغط c لتقارن برنامجك بالحل النموذجي.",
  runCompare: (launcher: string) => `لتقارن برنامجك بالحل النموذجي، شغّل:\n${launcher} compare`,
};

export const recover = {
  damaged: (folder: string) => `كان سجل تقدمك تالفًا، وهو الآن في ${folder}. أما برنامجك فلم يُمَسّ.`,
};
