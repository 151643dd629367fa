import { catalogue } from "../core/text/catalogue.ts";

export const say = catalogue({
  en: {
    noCompiler: (language: string, command: string) =>
      `${language} needs the compiler "${command}", which was not found or does not run; install it with "sudo apt install build-essential" on Linux or "xcode-select --install" on macOS.`,
    needsWsl: (language: string) =>
      `${language} cannot be graded on Windows itself; run "wsl --install" and use hilo inside WSL.`,
    brokenCompiler: (command: string, output: string) =>
      `The compiler "${command}" cannot build a program that is known to be right, so there is no mark: ${output}`,
    noPython: `Python needs "python3" (3.9 or later), which was not found or does not run; install it with "sudo apt install python3" on Linux or from python.org.`,
    incompleteInstall: (name: string) => `The package ${name} is missing from this copy of hilo; install hilo again.`,
  },
  ar: {
    noCompiler: (language: string, command: string) =>
      `تحتاج لغة ${language} إلى المترجم "${command}"، وهو غير موجود أو لا يعمل. ثبّته بالأمر "sudo apt install build-essential" على Linux، أو بالأمر "xcode-select --install" على macOS.`,
    needsWsl: (language: string) =>
      `لا يمكن تصحيح برامج ${language} على Windows مباشرة. شغّل الأمر "wsl --install" واستعمل hilo داخل WSL.`,
    brokenCompiler: (command: string, output: string) =>
      `لا يستطيع المترجم "${command}" بناء برنامج معروف أنه سليم، فلا توجد درجة: ${output}`,
    noPython:
      'تحتاج لغة Python إلى "python3" (الإصدار 3.9 أو أحدث)، وهو غير موجود أو لا يعمل. ثبّته بالأمر "sudo apt install python3" على Linux، أو من الموقع python.org.',
    incompleteInstall: (name: string) => `الحزمة ${name} ناقصة من نسخة hilo هذه. أعد تثبيت hilo.`,
  },
});
