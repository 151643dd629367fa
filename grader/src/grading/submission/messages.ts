import { catalogue } from "../../core/text/catalogue.ts";

export const say = catalogue({
  en: {
    noSuchPath: (path: string) => `There is no file or folder at ${path}.`,
    tooManyFiles: (path: string, most: number) =>
      `${path} holds more than ${most} files or folders, which is too many for one submission.`,
    tooDeep: (path: string, most: number) =>
      `${path} has folders more than ${most} deep, which is too deep for one submission.`,
    tooMuch: (path: string, megabytes: number) =>
      `${path} holds more than ${megabytes} MB, which is too much for one submission.`,
    noProgram: (file: string) => `No program was found. Hand in a file such as ${file}.c, .cpp, .ts, .js or .py.`,
    document: (path: string) =>
      `${path} is a Word file, a PDF or another formatted document, not a program. Paste the code into a code editor and save it as plain text.`,
    utf16: (path: string) =>
      `${path} is saved as UTF-16 ("Unicode" in Notepad), which compilers cannot read. Save it again as UTF-8.`,
    notText: (path: string) => `${path} is not a text file. Hand in the source code, not the built program.`,
    tooLarge: (path: string, kilobytes: number) =>
      `${path} is larger than ${kilobytes} KB, which is too large for a source file.`,
    ambiguous: (paths: string) =>
      `More than one file could be the program: ${paths}. Grade one of them by name, or remove the others.`,
    noSuchChoice: (path: string) => `The file chosen for grading, ${path}, is not a program in this submission.`,
  },
  ar: {
    noSuchPath: (path: string) => `لا يوجد ملف ولا مجلد في المسار ${path}.`,
    tooManyFiles: (path: string, most: number) =>
      `عدد الملفات أو المجلدات في ${path} يزيد على ${most}، وهذا أكثر من المسموح به لعمل واحد.`,
    tooDeep: (path: string, most: number) =>
      `عمق تداخل المجلدات في ${path} يزيد على ${most}، وهذا أكثر من المسموح به لعمل واحد.`,
    tooMuch: (path: string, megabytes: number) =>
      `حجم ${path} يزيد على ${megabytes} MB، وهذا أكثر من المسموح به لعمل واحد.`,
    noProgram: (file: string) =>
      `لم يُعثر على برنامج. سلّم ملفًا مثل ${file}.c أو ${file}.cpp أو ${file}.ts أو ${file}.js أو ${file}.py.`,
    document: (path: string) =>
      `الملف ${path} مستند Word أو PDF أو مستند منسّق آخر، وليس برنامجًا. الصق الشيفرة في محرر شيفرة واحفظها نصًا عاديًا.`,
    utf16: (path: string) =>
      `الملف ${path} محفوظ بترميز UTF-16 (واسمه "Unicode" في Notepad)، والمترجمات لا تقرؤه. احفظه من جديد بترميز UTF-8.`,
    notText: (path: string) => `الملف ${path} ليس ملفًا نصيًا. سلّم الشيفرة المصدرية، لا البرنامج الناتج عن بنائها.`,
    tooLarge: (path: string, kilobytes: number) =>
      `حجم الملف ${path} يزيد على ${kilobytes} KB، وهذا أكثر من المسموح به لملف شيفرة.`,
    ambiguous: (paths: string) =>
      `أكثر من ملف قد يكون هو البرنامج: ${paths}. حدّد أحدها باسمه عند التصحيح، أو احذف البقية.`,
    noSuchChoice: (path: string) => `الملف المختار للتصحيح، ${path}، ليس برنامجًا في هذا العمل المسلَّم.`,
  },
});
