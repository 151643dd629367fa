import { catalogue } from "../text/catalogue.ts";

export const say = catalogue({
  en: {
    curlyQuotes:
      'The code has curly quotation marks, as a word processor writes them. Type them again as straight ones: ".',
    missingSemicolon:
      "A statement has not been ended. Look for a missing ; or a slip just before the place shown, often at the end of the line above.",
    missingBrace:
      "The file ends while a block is still open. Every { needs its }; tidy indentation shows which one is missing.",
    openString:
      "A piece of text starts with a quotation mark and never ends, or holds a character that does not belong there. Check the quotation marks on that line.",
    missingBracket: "A bracket is opened and not closed. Count the brackets on that line.",
    strayElse:
      "This else has no if just before it. Look for a ; after the if's condition, or for missing { } around its statements.",
    missingHeader: (name: string) =>
      `There is no header called ${name} here. Check its spelling. If it is your own, hand it in too; a C++ header needs a file that ends in .cpp.`,
    noMain:
      "The program has no function called main, which is where it starts. Check the spelling, all in small letters.",
    undefinedFunction: (name: string) =>
      `The program calls ${name}, but no function has exactly that name. Check its spelling and its capitals.`,
    browserOnly: (name: string) =>
      `${name} belongs to web pages, and this program runs in a terminal. Read with node:readline, and print with console.log.`,
    unknownName: (name: string) =>
      `The name ${name} is used where it does not exist. Check its spelling and capitals, and that it is declared or imported above this line and not inside another block.`,
    undeclaredFunction: (name: string) =>
      `${name} is called before the compiler has heard of it. Add the #include that it needs, or move your function above this line.`,
    outOfMemory:
      "The program asked for more memory than it may have. Look for a loop that adds to a list and never ends.",
    streamArrows: "The arrows point the wrong way. Text goes out with cout << and comes in with cin >>.",
    scanfAddress: 'scanf needs to know where to put the number. Put & before the variable: scanf("%d", &value).',
    assignmentInCondition: "One = stores a value, and two compare. A condition almost always needs ==.",
    uninitialised: (name: string) =>
      `${name} is read before it has a value, so it holds rubbish. Give it a first value where it is declared.`,
    unusedVariable: (name: string) => `${name} is declared and never used. Use it or remove it.`,
    indentation:
      "Python uses the spaces at the start of a line to see which block it is in. Line it up with its neighbours, four spaces for each level.",
    missingColon: "A line that starts with if, elif, else, while, for or def must end with a colon.",
    textAndNumber:
      "What a person types arrives as text, and text cannot be compared with a number. Turn it into a number first.",
    joinTextAndNumber: 'Text and a number cannot be joined with +. Use an f-string: f"You have {count}".',
    notANumber: "The program tried to turn text into a number, and the text was not a number.",
    endOfInput: "The program asked for a line after the input had ended.",
    globalAssigned:
      "A function changes a variable that belongs outside it. Pass the value in and return the new one, or declare it global.",
    constantChanged: "A constant is given a new value. Something that changes must be declared as a variable.",
    readlineClosed: "The program asks a question after closing readline. Close it once, when the game is over.",
    endlessRecursion: "A function keeps calling itself and never stops.",
    segmentationFault:
      "The program touched memory that is not its own. The usual causes are a missing & in scanf, and %s where %d was meant.",
    divisionByZero:
      "The program divided by zero, or took a remainder by zero. Check the number on the right of / or %.",
  },
  ar: {
    curlyQuotes: 'في الشيفرة علامات اقتباس منحنية، كالتي تكتبها برامج تحرير المستندات. أعد كتابتها مستقيمة هكذا: ".',
    missingSemicolon:
      "إحدى الجمل لم تُختم. ابحث عن علامة ; ناقصة أو زلة قبل الموضع المبيَّن مباشرة، وكثيرًا ما تكون في آخر السطر السابق.",
    missingBrace:
      "ينتهي الملف وإحدى الكتل ما زالت مفتوحة. كل قوس { يحتاج إلى قوس } يغلقه، وتنظيم المسافات في أول الأسطر يكشف القوس الناقص.",
    openString: "هناك نص يبدأ بعلامة اقتباس ولا ينتهي، أو فيه رمز في غير مكانه. راجع علامات الاقتباس في ذلك السطر.",
    missingBracket: "فُتح قوس ولم يُغلق. عُدّ الأقواس في ذلك السطر.",
    strayElse: "لا توجد if قبل else هذه مباشرة. ابحث عن علامة ; بعد شرط if، أو عن قوسين { } ناقصين حول جملها.",
    missingHeader: (name: string) =>
      `لا يوجد هنا ملف ترويسة اسمه ${name}. راجع كتابة اسمه. وإن كان من ملفاتك فسلّمه أيضًا. أما ترويسات C++ فتحتاج إلى ملف ينتهي اسمه بـ .cpp.`,
    noMain: "ليس في البرنامج دالة اسمها main، ومنها يبدأ التنفيذ. راجع كتابة الاسم، فكل حروفه صغيرة.",
    undefinedFunction: (name: string) =>
      `يستدعي البرنامج ${name}، ولا توجد دالة بهذا الاسم تمامًا. راجع كتابته وحروفه الكبيرة والصغيرة.`,
    browserOnly: (name: string) =>
      `الاسم ${name} خاص بصفحات الويب، وهذا البرنامج يعمل في الطرفية. اقرأ بواسطة node:readline، واطبع بواسطة console.log.`,
    unknownName: (name: string) =>
      `الاسم ${name} مستعمل في موضع لا يُعرف فيه. راجع كتابته وحروفه الكبيرة والصغيرة، وتأكد أنه معرَّف أو مستورد قبل هذا السطر وليس داخل كتلة أخرى.`,
    undeclaredFunction: (name: string) =>
      `تُستدعى الدالة ${name} قبل أن يعرفها المترجم. أضف سطر #include الذي تحتاج إليه، أو انقل دالتك إلى ما قبل هذا السطر.`,
    outOfMemory: "طلب البرنامج ذاكرة أكثر من المسموح له. ابحث عن حلقة تضيف إلى قائمة ولا تنتهي.",
    streamArrows: "اتجاه الأسهم معكوس. يخرج النص بـ cout << ويدخل بـ cin >>.",
    scanfAddress: 'تحتاج scanf إلى معرفة المكان الذي تضع فيه العدد. ضع & قبل المتغير: scanf("%d", &value).',
    assignmentInCondition: "علامة = الواحدة تخزّن قيمة، والعلامتان تقارنان. والشرط يحتاج في أغلب الأحوال إلى ==.",
    uninitialised: (name: string) =>
      `يُقرأ المتغير ${name} قبل أن يُعطى قيمة، فما فيه لا معنى له. أعطِه قيمة ابتدائية عند تعريفه.`,
    unusedVariable: (name: string) => `الاسم ${name} معرَّف ولا يُستعمل. استعمله أو احذفه.`,
    indentation:
      "تعرف Python من المسافات في أول السطر إلى أي كتلة ينتمي. اجعله بمحاذاة أسطر كتلته، بأربع مسافات لكل مستوى.",
    missingColon: "السطر الذي يبدأ بـ if أو elif أو else أو while أو for أو def يجب أن ينتهي بنقطتين (:).",
    textAndNumber: "ما يكتبه اللاعب يصل نصًا، ولا يمكن مقارنة نص بعدد. حوّله إلى عدد أولًا.",
    joinTextAndNumber: 'لا يمكن وصل نص وعدد بالعلامة +. استعمل f-string هكذا: f"You have {count}".',
    notANumber: "حاول البرنامج تحويل نص إلى عدد، ولم يكن النص عددًا.",
    endOfInput: "طلب البرنامج سطرًا بعد انتهاء الإدخال.",
    globalAssigned:
      "إحدى الدوال تغيّر متغيرًا معرَّفًا خارجها. مرّر القيمة إلى الدالة وأعد منها القيمة الجديدة، أو صرّح عن المتغير بالكلمة global.",
    constantChanged: "أُعطي ثابتٌ قيمة جديدة. ما تتغير قيمته يجب أن يُعرَّف متغيرًا.",
    readlineClosed: "يسأل البرنامج بعد إغلاق readline. أغلقها مرة واحدة، عند انتهاء اللعبة.",
    endlessRecursion: "إحدى الدوال تستدعي نفسها بلا توقف.",
    segmentationFault: "حاول البرنامج استعمال ذاكرة ليست له. والسبب في العادة نسيان & في scanf، أو كتابة %s مكان %d.",
    divisionByZero: "قسم البرنامج على صفر، أو حسب باقي القسمة على صفر. راجع العدد الذي بعد العلامة / أو %.",
  },
});
