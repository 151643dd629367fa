export const checkup = {
  works: (version: string) => `تعمل: ${version}`,
  fails: "لا تعمل بعد",
  sandboxed: "تعمل البرامج في بيئة معزولة (bubblewrap).",
  unconfined: "تعمل البرامج دون عزل. لا بأس بذلك لبرامجك أنت؛ أما تقييم صف كامل فيحتاج إلى bubblewrap على Linux.",
  enough: (launcher: string) => `تكفيك لغة واحدة. لتبدأ، شغّل: ${launcher} learn`,
};

export const recording = {
  game: (number: number) => `جارٍ تسجيل اللعبة ${number}. لإنهائها مبكرًا اضغط Ctrl-C.`,
  another: "هل تسجّل لعبة أخرى؟ (Y/n) ",
  nothing: "لم تُلعب أي لعبة، فلم يُسجَّل شيء.",
  earlier: (folder: string) => `تسجيلك السابق محفوظ في ${folder}`,
  written: (path: string, games: number) => `حُفظ البناء والألعاب (عددها ${games}) في ${path}`,
};

export const submit = {
  nothing: "لا يوجد برنامج لتسليمه، فلم يُكتب ملف مضغوط.",
  notZip: (path: string) => `يحتاج الخيار --out إلى اسم ملف ينتهي بـ .zip، لا ${path}.`,
  unbuilt: "تنبيه: البرنامج لا يُبنى، فدرجته على حاله هذه 0.",
  ungraded: "تنبيه: تعذّر تقييم البرنامج هنا، فدرجته غير معروفة.",
  unfinished: (phases: string) => `تنبيه: لم تجتز هذه المراحل بعد: ${phases}`,
  advice: (title: string) => `تنبيه: ما زال ناقصًا: ${title}`,
  oldRecording: (launcher: string) => `تنبيه: التسجيل أقدم من برنامجك. لتسجيل جديد، شغّل: ${launcher} record`,
  leftOut: (file: string, command: string) => `تنبيه: لن يُسلَّم ${file}. لتعمل عليه بدلًا من غيره، شغّل: ${command}`,
  earlier: (folder: string) => `ملفك المضغوط السابق محفوظ في ${folder}`,
  written: (path: string, files: string) => `كُتب الملف ${path}، وفيه: ${files}`,
  regrade: (command: string) => `لتقييم الملف المضغوط نفسه، شغّل: ${command}`,
  upload: "لم يُرسَل شيء. سلّم هذا الملف حيث يطلبه مدرّسك.",
};

export const grade = {
  grading: (path: string) => `يجري تقييم ${path}`,
  nothing: (launcher: string) => `لا يوجد ما يُقيَّم بعد: حدّد ملفًا أو مجلدًا، أو ابدأ بالأمر ${launcher} learn.`,
};

export const commandLine = { emptyArgument: "إحدى وسائط الأمر فارغة: أعطها قيمة أو احذفها." };
