export const checks = { blocked: (by: string) => `لا يمكن فحص هذا بعد. أصلح ${by} أولًا.` };

export const phases = {
  unknown: (asked: string, course: string, known: string) =>
    `لا توجد في المقرر ${course} مرحلة "${asked}"؛ مراحله هي ${known}.`,
  backwards: (asked: string) => `ترتيب المراحل "${asked}" معكوس؛ ضع المرحلة الأسبق أولًا.`,
};

export const errors = {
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
  hiddenModule: (name: string) =>
    `اسم ملفك ${name}.py هو اسم الوحدة ${name}، فتستورد Python ملفك بدلًا منها. غيّر اسم الملف.`,
  requireInModule: "هذا الملف وحدة ES، وليس فيها require. استعمل import.",
  callbackCalled:
    "تحتاج setTimeout إلى الدالة نفسها، لا إلى نتيجة استدعائها. احذف القوسين () بعد اسمها، أو ضع () => قبلها.",
  endOfInput: "طلب البرنامج سطرًا بعد انتهاء الإدخال.",
  globalAssigned:
    "إحدى الدوال تغيّر متغيرًا معرَّفًا خارجها. مرّر القيمة إلى الدالة وأعد منها القيمة الجديدة، أو صرّح عن المتغير بالكلمة global.",
  constantChanged: "أُعطي ثابتٌ قيمة جديدة. ما تتغير قيمته يجب أن يُعرَّف متغيرًا.",
  readlineClosed: "يسأل البرنامج بعد إغلاق readline. أغلقها مرة واحدة، عند انتهاء اللعبة.",
  endlessRecursion: "إحدى الدوال تستدعي نفسها بلا توقف.",
  segmentationFault: "حاول البرنامج استعمال ذاكرة ليست له. والسبب في العادة نسيان & في scanf، أو كتابة %s مكان %d.",
  divisionByZero: "قسم البرنامج على صفر، أو حسب باقي القسمة على صفر. راجع العدد الذي بعد العلامة / أو %.",
};

export const machine = {
  endedByMachine: (what: string, reason: string) =>
    `أوقف هذا الجهاز ${what} (${reason})، فلا توجد درجة بعد. أعد التصحيح.`,
  programEndedByMachine: (reason: string) => `أوقف هذا الجهاز البرنامج (${reason})، فلا توجد درجة بعد. أعد التصحيح.`,
  tooBusy: "كان هذا الجهاز مشغولًا جدًا فلم يستطع تشغيل البرنامج، ولا توجد درجة بعد. أعد التصحيح.",
  tooLittleMemory: (roomMb: number, capMb: number) =>
    `نفدت ذاكرة هذا الجهاز، وهي ${roomMb} MB وأقل من ${capMb} MB المسموح بها للبرنامج، فلا توجد درجة بعد: زِد ذاكرته أو اخفض memoryMb في hilo.config.json.`,
  diskFull: (place: string) => `امتلأ القرص${place}، فلم يستطع hilo أن يكمل: أفرغ بعض المساحة وأعد المحاولة.`,
  overloaded: (code: string) =>
    `نفدت ذاكرة هذا الجهاز أو ملفاته المفتوحة (${code}): أعد المحاولة بقيمة أصغر للخيار --jobs.`,
  mayNotRead: (path: string) => `لا يُسمح لك بقراءة ${path}: اطلب من مالكه أن يفتحه بالأمر chmod -R a+rX.`,
  mayNotWrite: (path: string) => `لا يُسمح لك بالكتابة في ${path}: اختر مكانًا آخر، أو غيّر صلاحياته بالأمر chmod.`,
  mayNotOpen: (path: string) => `لا يُسمح لك بفتح ${path}: غيّر صلاحياته أو صلاحيات مجلده بالأمر chmod.`,
  outputLost: (code: string) =>
    `لم يستطع hilo كتابة مخرجاته (${code})، فهي ناقصة: أفرغ بعض المساحة أو وجّهها إلى مكان آخر.`,
  cannotStart: (detail: string) => `تعذّر تشغيل البرنامج على هذا الجهاز، فلا توجد درجة. ${detail}`,
};

export const program = {
  doesNotBuild: "فشل بناء البرنامج، فتعذّر اللعب به. أصلح الخطأ الأول، فبقية الأخطاء كثيرًا ما تنتج عنه.",
  buildTooSlow:
    "استغرق بناء البرنامج وقتًا طويلًا جدًا، فأُوقف، ولا توجد درجة بعد. ويستطيع المدرّس رفع buildCpuMs في hilo.config.json.",
  python2: 'هذه الشيفرة بلغة Python 2، والمقرر يستعمل Python 3. اكتب print("…") بالأقواس، واستعمل input بدل raw_input.',
  needsNewerTool: (feature: string, needed: string, installed: string) =>
    `يستعمل البرنامج ${feature}، وهذا يحتاج إلى ${needed} أو أحدث، والمثبّت على هذا الجهاز ${installed}، فلا توجد درجة بعد. صحّحه بإصدار أحدث، أو اكتب ذلك الجزء بطريقة أقدم.`,
  missingPackage: (name: string) =>
    `يستورد البرنامج الحزمة "${name}"، وهي غير موجودة هنا، فلا توجد درجة بعد. راجع كتابة اسمها أو استغنِ عنها. ويستطيع المدرّس توفيرها بالإعداد "packages" في hilo.config.json.`,
  fault: (detail: string) => `حدث خلل في hilo نفسه، فلا توجد درجة. نرجو الإبلاغ عنه: ${detail}`,
};

export const transcript = {
  missing: "ينقص سطر ينبغي أن تطبعه اللعبة.",
  outOfOrder: "أحد الأسطر يُطبع قبل أوانه، أو لا يُطبع بعدد المرات المطلوب.",
  different: "أحد الأسطر لا يطابق المطلوب تمامًا. الحروف الكبيرة وعلامات الترقيم والأرقام كلها محسوبة.",
  spacing: "المسافات مختلفة. الرمز · هنا مسافة، والرمز → علامة جدولة (Tab)، والرمز ⏎ نهاية سطر.",
  blankLineMissing: "ينقص سطر فارغ قبل هذا السطر.",
  extra: "هذا السطر زائد، والخيار --strict لا يسمح بأي زيادة.",
};

export const tools = {
  noCompiler: (language: string, command: string) =>
    `تحتاج لغة ${language} إلى المترجم "${command}"، وهو غير موجود أو لا يعمل. ثبّته بالأمر "sudo apt install build-essential" على Linux، أو بالأمر "xcode-select --install" على macOS.`,
  needsWsl: (language: string) =>
    `لا يمكن تصحيح برامج ${language} على Windows مباشرة. شغّل الأمر "wsl --install" واستعمل hilo داخل WSL.`,
  brokenCompiler: (command: string, output: string) =>
    `لا يستطيع المترجم "${command}" بناء برنامج معروف أنه سليم، فلا توجد درجة: ${output}`,
  noPython:
    'تحتاج لغة Python إلى "python3" (الإصدار 3.9 أو أحدث)، وهو غير موجود أو لا يعمل. ثبّته بالأمر "sudo apt install python3" على Linux، أو من الموقع python.org.',
  missingLibrary: (header: string) =>
    `يضمّن البرنامج ${header}، وهو من مكتبة غير موجودة على هذا الجهاز، فلا توجد درجة بعد. ثبّت المكتبة أو استغنِ عنها.`,
  incompleteInstall: (name: string) => `الحزمة ${name} ناقصة من نسخة hilo هذه. أعد تثبيت hilo.`,
};
