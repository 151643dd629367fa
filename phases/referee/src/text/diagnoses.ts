import { catalogue, defineDiagnoses } from "@hilo/grader";

/** The mistakes that all the guessing games share. The keys are public: they appear in results. */
export const diagnoses = defineDiagnoses(
  catalogue({
    en: {
      "never-draws": {
        cause: "Nothing calls the random generator. A function runs only when something calls it.",
        next: "Draw the secret with the random generator, and make sure that the line which does so is reached.",
      },
      "secret-is-constant": {
        cause: "The secret is a fixed number, or the number that is drawn is never used.",
        next: "Store a number from the random generator in the variable that guesses are compared with.",
      },
      "secret-is-the-clock": {
        cause: "The time is used as the secret itself.",
        next: "Use the time only to seed the random generator, and draw the secret from the generator.",
      },
      "never-seeded": {
        cause: "The generator is never seeded, so it gives the same numbers in every run.",
        next: "Seed it from the clock once, at the start of main.",
      },
      "constant-seed": {
        cause: "The generator is given a fixed seed, and the same seed always gives the same numbers.",
        next: "In C and C++, seed from the clock or std::random_device. In other languages, remove the seed.",
      },
      "seeded-after-drawing": {
        cause: "The generator is seeded only after the secret has been drawn.",
        next: "Move the seeding above the line that draws the secret.",
      },
      "range-starts-at-zero": {
        cause: "Random numbers are counted from 0, and nothing moves the secret up to start at 1.",
        next: "Make the formula give 100 different values, then add the lowest secret to it.",
      },
      "range-misses-the-top": {
        cause: "The formula gives 99 different values, so 100 is never drawn.",
        next: "Count the values from min to max with both ends included: it is one more than max - min.",
      },
      "range-passes-the-top": {
        cause: "The formula reaches one past the top, so 101 can be drawn.",
        next: "Work the formula out by hand for the smallest and the largest random number, and check any rounding.",
      },
      "range-wrong": {
        cause: "The formula that turns a random number into the secret covers another range.",
        next: "Work the formula out by hand for the smallest and the largest random number.",
      },
      "secret-not-whole": {
        cause: "The random number has a fraction, and nothing rounds it, so no whole guess can equal the secret.",
        next: "Round the draw down to a whole number: Math.floor in TypeScript and JavaScript, or random.randint in Python.",
      },
      "secret-printed": {
        cause: "A line prints the secret, perhaps one left over from testing.",
        next: "Remove that line. To look at the secret while you work, print it to stderr, which is not marked.",
      },
      "never-reads": {
        cause: "Nothing reads a line from the keyboard, or the line that does is never reached.",
        next: "Print the prompt, then read the guess into a variable.",
      },
      "no-verdict": {
        cause: "No branch prints anything for this kind of guess.",
        next: "Compare the guess with the secret, and give each of the three cases its own message.",
      },
      "no-direction": {
        cause: "The reply says that the guess is wrong, but not which way.",
        next: "Split the wrong guesses in two: below the secret, and above it.",
      },
      "one-verdict-for-both-sides": {
        cause: "Low and high guesses get the same message: both branches print it, or one of them can never run.",
        next: "Give guess < secret and guess > secret a branch and a message each.",
      },
      "low-and-high-swapped": {
        cause: "The messages for a low and a high guess have changed places.",
        next: "Read each comparison aloud: guess < secret means that the guess is too low.",
      },
      "several-verdicts": {
        cause: "More than one message is printed for the same guess.",
        next: "Join the comparisons in one chain of if, else if and else, so that exactly one branch runs.",
      },
      "comparison-off-by-one": {
        cause: "Far guesses are answered rightly, but the comparison is out by one next to the secret.",
        next: "Compare the guess with the secret itself, with nothing added or taken away.",
      },
      "right-guess-called-wrong": {
        cause: "The right guess falls into the branch for a low or a high one.",
        next: "Use < and > rather than <= and >=, and keep a branch for the guess that is equal.",
      },
      "assignment-in-condition": {
        cause: "A condition has a single =, which stores a value and does not compare.",
        next: "Compare with == (=== in TypeScript and JavaScript).",
      },
      "semicolon-after-if": {
        cause: "A ; straight after if (…) ends the if, so the block below it always runs.",
        next: "Remove that semicolon.",
      },
      "compares-text-with-number": {
        cause: 'What is typed arrives as text, and it is compared as text: "9" comes after "73", and "73" is not 73.',
        next: "Turn the guess into a number before you compare it, and keep the secret a number too.",
      },
      "first-guess-missed": {
        cause: "The first guess is read before the loop, and skips the code that answers the others.",
        next: "Read every guess in one place, and answer it straight away.",
      },
      "no-loop": {
        cause: "The asking and answering happen only once.",
        next: "Put them inside a while loop that runs until the guess is right.",
      },
      "loop-ends-early": {
        cause:
          "The loop ends after a wrong guess: its condition is the wrong way round, or a break or return is outside its if.",
        next: "Make the loop go on while the guess is wrong, and leave it only in the branch for a right guess.",
      },
      "guess-read-outside-loop": {
        cause: "The loop answers the same guess again and again, because no new guess is read inside it.",
        next: "Move the prompt and the reading into the loop.",
      },
      "asks-after-win": {
        cause: "Nothing ends the loop when the guess is right.",
        next: "In the branch for a right guess, leave the loop or change what its condition tests.",
      },
      "readline-never-closed": {
        cause: "readline is still open, and Node keeps running for as long as it is.",
        next: "Call close() on it when the game is over.",
      },
      "no-while-loop": {
        cause: "The game repeats in another way, or not at all, and this assignment is about while.",
        next: "Write the repetition as a while or do-while loop.",
      },
      "no-limit": {
        cause: "Nothing ends the game when the attempts are used up, or the counter never changes.",
        next: "Add one to a counter at each guess, and make the loop's condition test it too.",
      },
      "one-extra-guess": {
        cause: "The limit is out by one: counting from 0 up to and including 7 makes eight guesses.",
        next: "Follow the counter by hand from its first value. Check < against <=.",
      },
      "one-guess-short": {
        cause: "The limit is out by one: the counter starts at 1, or is tested too soon.",
        next: "Follow the counter by hand from its first value. It should count the guesses already made.",
      },
      "wrong-limit": {
        cause: "The limit is not 7, or the counter does not go up by exactly one for each guess.",
        next: "Check the limit, and that the counter changes in one place only.",
      },
      "counter-uninitialised": {
        cause: "The counter is never given a first value, so it starts as whatever was in memory.",
        next: "Set it to 0 where it is declared.",
      },
      "last-guess-called-a-loss": {
        cause: "The program decides that the game is lost from the count of attempts alone.",
        next: "Remember whether the guess was right, and announce a loss only if it was not.",
      },
      "loss-called-a-win": {
        cause: "The winning message is printed whenever the loop ends, and running out of attempts ends it too.",
        next: "Print it only if the last guess was right.",
      },
      "secret-not-revealed": {
        cause: "The end of a lost game does not print the secret.",
        next: "After the last wrong guess, print a message with the secret in it.",
      },
      "guess-shown-as-the-secret": {
        cause: "The last guess is printed where the secret belongs.",
        next: "Print the variable that holds the secret, not the one that holds the guess.",
      },
      "new-secret-each-guess": {
        cause: "The secret is drawn inside the loop, so every guess meets a new one.",
        next: "Draw it once, above the loop.",
      },
      "closeness-hides-the-win": {
        cause: "The test for a close guess comes first, and the right guess is close too.",
        next: "Test for the right guess before you test for a close one.",
      },
      "loop-tests-one-side": {
        cause: "The loop's condition uses < or >, so a wrong guess on the other side ends it too.",
        next: "Loop while the guess is not equal to the secret.",
      },
      "counter-never-grows": {
        cause: "The count of attempts stays the same from guess to guess.",
        next: "Set the counter once, above the loop, and add one to it after each guess is read.",
      },
      "attempts-left-reported": {
        cause: "The number shown is the attempts left, not the attempts used.",
        next: "Report how many guesses were made: the limit less the attempts left.",
      },
      "attempts-one-short": {
        cause: "One guess is not counted, usually the winning one.",
        next: "Add one to the counter straight after each guess is read, before any comparison.",
      },
      "attempts-one-over": {
        cause: "One attempt too many is counted: the counter starts at 1, or goes up once more after the end.",
        next: "Start at 0, and add one straight after each guess is read.",
      },
      "letters-not-handled": {
        cause: "The program takes for granted that a number was typed.",
        next: "Check whether the reading worked. If not, throw the line away and ask again.",
      },
      "end-of-input-not-handled": {
        cause: "The program goes on reading when there is nothing more to read.",
        next: "Notice the end of the input, and end the game there.",
      },
      "placeholder-printed": {
        cause: "A name in braces is printed as it stands, because the text is in plain quotes.",
        next: "Put the text in backticks (`) in TypeScript and JavaScript. In Python, put f before the opening quote.",
      },
      "wording-differs": {
        cause: "This check asks for the lesson's exact words.",
        next: "Copy the expected line into your program.",
      },
      "spacing-differs": {
        cause: "With --strict, spaces and line ends must match too.",
        next: "Compare the two lines character by character.",
      },
      "extra-text": {
        cause: "With --strict, the game may print only the lesson's own lines.",
        next: "Remove the extra line, or print it to stderr.",
      },
    },
    ar: {
      "never-draws": {
        cause: "لا شيء يستدعي مولّد الأرقام العشوائية. والدالة لا تعمل حتى تُستدعى.",
        next: "اسحب الرقم السري من المولّد، وتأكد أن البرنامج يصل إلى سطر السحب.",
      },
      "secret-is-constant": {
        cause: "الرقم السري عدد ثابت، أو أن العدد المسحوب لا يُستعمل.",
        next: "احفظ عددًا من المولّد في المتغير الذي تُقارَن به التخمينات.",
      },
      "secret-is-the-clock": {
        cause: "الوقت نفسه مستعمل رقمًا سريًا.",
        next: "استعمل الوقت بذرةً للمولّد فقط، واسحب الرقم السري من المولّد.",
      },
      "never-seeded": {
        cause: "لا يُعطى المولّد بذرة، فيعطي الأرقام نفسها في كل تشغيل.",
        next: "أعطِه بذرة من الساعة مرة واحدة، في بداية main.",
      },
      "constant-seed": {
        cause: "بذرة المولّد ثابتة، والبذرة نفسها تعطي الأرقام نفسها دائمًا.",
        next: "في C و C++ خذ البذرة من الساعة أو من std::random_device. وفي اللغات الأخرى احذف البذرة.",
      },
      "seeded-after-drawing": {
        cause: "لا يُعطى المولّد بذرته إلا بعد سحب الرقم السري.",
        next: "انقل سطر البذرة إلى ما قبل السطر الذي يسحب الرقم السري.",
      },
      "range-starts-at-zero": {
        cause: "تبدأ الأرقام العشوائية من 0، ولا شيء يزيح الرقم السري ليبدأ من 1.",
        next: "اجعل الصيغة تعطي 100 قيمة مختلفة، ثم أضف إليها أصغر رقم سري ممكن.",
      },
      "range-misses-the-top": {
        cause: "تعطي الصيغة 99 قيمة مختلفة، فلا يُسحب العدد 100 أبدًا.",
        next: "عُدّ القيم من min إلى max مع الطرفين: عددها يزيد واحدًا على max - min.",
      },
      "range-passes-the-top": {
        cause: "تتجاوز الصيغة الحد الأعلى بواحد، فقد يُسحب العدد 101.",
        next: "احسب الصيغة على الورق لأصغر عدد عشوائي ولأكبر عدد، وراجع التقريب إن وُجد.",
      },
      "range-wrong": {
        cause: "الصيغة التي تحوّل العدد العشوائي إلى الرقم السري تعطي مدى غير المطلوب.",
        next: "احسب الصيغة على الورق لأصغر عدد عشوائي ولأكبر عدد.",
      },
      "secret-not-whole": {
        cause: "في العدد العشوائي كسر، ولا شيء يقرّبه، فلا يساوي أي تخمين صحيح الرقم السري.",
        next: "قرّب العدد المسحوب إلى عدد صحيح: استعمل Math.floor في TypeScript و JavaScript، أو random.randint في Python.",
      },
      "secret-printed": {
        cause: "أحد الأسطر يطبع الرقم السري، ولعله بقي من وقت التجربة.",
        next: "احذف ذلك السطر. ولترى الرقم السري أثناء العمل اطبعه إلى stderr، فهو لا يدخل في التقييم.",
      },
      "never-reads": {
        cause: "لا شيء يقرأ سطرًا من لوحة المفاتيح، أو أن البرنامج لا يصل إلى سطر القراءة.",
        next: "اطبع السؤال، ثم اقرأ التخمين في متغير.",
      },
      "no-verdict": {
        cause: "لا يوجد فرع يطبع شيئًا لهذا النوع من التخمين.",
        next: "قارن التخمين بالرقم السري، واجعل لكل حالة من الحالات الثلاث رسالتها.",
      },
      "no-direction": {
        cause: "يقول الرد إن التخمين خاطئ، ولا يقول أهو منخفض أم مرتفع.",
        next: "اقسم التخمينات الخاطئة قسمين: أصغر من الرقم السري، وأكبر منه.",
      },
      "one-verdict-for-both-sides": {
        cause: "التخمين المنخفض والمرتفع يتلقيان الرسالة نفسها: فالفرعان يطبعانها، أو أن أحدهما لا يُنفَّذ أبدًا.",
        next: "اجعل لكل من guess < secret و guess > secret فرعًا ورسالة.",
      },
      "low-and-high-swapped": {
        cause: "رسالة التخمين المنخفض ورسالة التخمين المرتفع كلٌّ منهما في مكان الأخرى.",
        next: "اقرأ كل مقارنة بصوت مسموع: guess < secret تعني أن التخمين منخفض.",
      },
      "several-verdicts": {
        cause: "تُطبع أكثر من رسالة للتخمين الواحد.",
        next: "اربط المقارنات في سلسلة واحدة من if و else if و else، ليُنفَّذ فرع واحد فقط.",
      },
      "comparison-off-by-one": {
        cause: "الرد على التخمينات البعيدة صحيح، لكن المقارنة تخطئ بواحد قرب الرقم السري.",
        next: "قارن التخمين بالرقم السري نفسه، دون أن تضيف شيئًا أو تطرحه.",
      },
      "right-guess-called-wrong": {
        cause: "يدخل التخمين الصحيح في فرع التخمين المنخفض أو المرتفع.",
        next: "استعمل < و > بدل <= و >=، واترك فرعًا لحالة التساوي.",
      },
      "assignment-in-condition": {
        cause: "في أحد الشروط علامة = واحدة، وهي تخزّن قيمة ولا تقارن.",
        next: "قارن بالعلامة == (أو === في TypeScript و JavaScript).",
      },
      "semicolon-after-if": {
        cause: "العلامة ; بعد if (…) مباشرة تنهي جملة if، فتُنفَّذ الكتلة التي تحتها دائمًا.",
        next: "احذف تلك الفاصلة المنقوطة.",
      },
      "compares-text-with-number": {
        cause: 'ما يكتبه اللاعب يصل نصًا، ويُقارَن على أنه نص: فالنص "9" يأتي بعد "73"، والنص "73" ليس العدد 73.',
        next: "حوّل التخمين إلى عدد قبل أن تقارنه، وأبقِ الرقم السري عددًا أيضًا.",
      },
      "first-guess-missed": {
        cause: "يُقرأ التخمين الأول قبل الحلقة، فلا يمر بالشيفرة التي ترد على بقية التخمينات.",
        next: "اقرأ كل التخمينات في موضع واحد، وأجب عن كل تخمين فور قراءته.",
      },
      "no-loop": {
        cause: "يحدث السؤال والرد مرة واحدة فقط.",
        next: "ضعهما داخل حلقة while تستمر حتى يصح التخمين.",
      },
      "loop-ends-early": {
        cause:
          "تنتهي الحلقة بعد تخمين خاطئ: فإما أن شرطها معكوس، وإما أن break أو return وُضعت خارج جملة if الخاصة بها.",
        next: "اجعل الحلقة تستمر ما دام التخمين خاطئًا، ولا تخرج منها إلا في فرع التخمين الصحيح.",
      },
      "guess-read-outside-loop": {
        cause: "ترد الحلقة على التخمين نفسه مرة بعد مرة، لأنها لا تقرأ تخمينًا جديدًا.",
        next: "انقل السؤال والقراءة إلى داخل الحلقة.",
      },
      "asks-after-win": {
        cause: "لا شيء ينهي الحلقة حين يصح التخمين.",
        next: "في فرع التخمين الصحيح، اخرج من الحلقة أو غيّر المتغير الذي يفحصه شرطها.",
      },
      "readline-never-closed": {
        cause: "ما زالت readline مفتوحة، ويُبقي Node البرنامج يعمل ما دامت كذلك.",
        next: "استدعِ close() عليها عند انتهاء اللعبة.",
      },
      "no-while-loop": {
        cause: "تتكرر اللعبة بطريقة أخرى أو لا تتكرر أصلًا، وموضوع هذا الواجب هو while.",
        next: "اكتب التكرار بحلقة while أو do-while.",
      },
      "no-limit": {
        cause: "لا شيء ينهي اللعبة عند نفاد المحاولات، أو أن العدّاد لا يتغير.",
        next: "زد العدّاد واحدًا مع كل تخمين، واجعل شرط الحلقة يفحصه أيضًا.",
      },
      "one-extra-guess": {
        cause: "في حد المحاولات خطأ بواحد: العدّ من 0 إلى 7 مع الطرفين يعطي ثمانية تخمينات.",
        next: "تتبّع العدّاد على الورق من قيمته الأولى. هل تحتاج إلى < أم إلى <=؟",
      },
      "one-guess-short": {
        cause: "في حد المحاولات خطأ بواحد: يبدأ العدّاد من 1، أو يُفحص قبل أوانه.",
        next: "تتبّع العدّاد على الورق من قيمته الأولى. ينبغي أن يساوي عدد التخمينات التي تمت.",
      },
      "wrong-limit": {
        cause: "حد المحاولات ليس 7، أو أن العدّاد لا يزيد واحدًا بالضبط مع كل تخمين.",
        next: "راجع الحد، وتأكد أن العدّاد يتغير في موضع واحد فقط.",
      },
      "counter-uninitialised": {
        cause: "لا يُعطى العدّاد قيمة ابتدائية، فيبدأ بأي قيمة كانت في الذاكرة.",
        next: "أعطِه القيمة 0 عند تعريفه.",
      },
      "last-guess-called-a-loss": {
        cause: "يحكم البرنامج بالخسارة من عدد المحاولات وحده.",
        next: "احفظ في متغير هل كان التخمين صحيحًا، ولا تعلن الخسارة إلا إذا لم يكن كذلك.",
      },
      "loss-called-a-win": {
        cause: "تُطبع رسالة الفوز كلما انتهت الحلقة، ونفاد المحاولات ينهيها أيضًا.",
        next: "لا تطبعها إلا إذا كان التخمين الأخير صحيحًا.",
      },
      "secret-not-revealed": {
        cause: "لا يُطبع الرقم السري في نهاية اللعبة عند الخسارة.",
        next: "بعد آخر تخمين خاطئ، اطبع رسالة فيها الرقم السري.",
      },
      "guess-shown-as-the-secret": {
        cause: "يُطبع التخمين الأخير في موضع الرقم السري.",
        next: "اطبع المتغير الذي يحمل الرقم السري، لا الذي يحمل التخمين.",
      },
      "new-secret-each-guess": {
        cause: "يُسحب الرقم السري داخل الحلقة، فيُقارَن كل تخمين برقم جديد.",
        next: "اسحبه مرة واحدة قبل الحلقة.",
      },
      "closeness-hides-the-win": {
        cause: "يأتي فحص التخمين القريب أولًا، والتخمين الصحيح قريب أيضًا.",
        next: "افحص التخمين الصحيح قبل أن تفحص القريب.",
      },
      "loop-tests-one-side": {
        cause: "يستعمل شرط الحلقة < أو >، فينهيها أيضًا تخمين خاطئ من الجهة الأخرى.",
        next: "كرر الحلقة ما دام التخمين لا يساوي الرقم السري.",
      },
      "counter-never-grows": {
        cause: "لا يتغير عدد المحاولات من تخمين إلى آخر.",
        next: "أعطِ العدّاد قيمته الأولى مرة واحدة قبل الحلقة، وزده واحدًا بعد قراءة كل تخمين.",
      },
      "attempts-left-reported": {
        cause: "العدد المعروض هو المحاولات الباقية لا المحاولات المستعملة.",
        next: "اعرض عدد التخمينات التي جرت: حد المحاولات ناقص المحاولات الباقية.",
      },
      "attempts-one-short": {
        cause: "أحد التخمينات لا يُحسب، وهو في الغالب التخمين الفائز.",
        next: "زد العدّاد واحدًا فور قراءة كل تخمين، قبل أي مقارنة.",
      },
      "attempts-one-over": {
        cause: "تُحسب محاولة زائدة: يبدأ العدّاد من 1، أو يزيد مرة أخرى بعد النهاية.",
        next: "ابدأ من 0، وزد واحدًا فور قراءة كل تخمين.",
      },
      "letters-not-handled": {
        cause: "يفترض البرنامج أن ما كُتب عدد.",
        next: "افحص هل نجحت القراءة. فإن لم تنجح فتخلّص من السطر وأعد السؤال.",
      },
      "end-of-input-not-handled": {
        cause: "يواصل البرنامج القراءة ولم يبقَ ما يُقرأ.",
        next: "اكتشف انتهاء الإدخال، وأنهِ اللعبة عنده.",
      },
      "placeholder-printed": {
        cause: "يُطبع الاسم الذي بين القوسين كما هو، لأن النص بين علامتي تنصيص عاديتين.",
        next: "ضع النص بين علامتي ` في TypeScript و JavaScript. وفي Python ضع f قبل علامة التنصيص الأولى.",
      },
      "wording-differs": {
        cause: "يطلب هذا الفحص نص الدرس حرفيًا.",
        next: "انسخ السطر المتوقع إلى برنامجك.",
      },
      "spacing-differs": {
        cause: "مع الخيار --strict يجب أن تتطابق المسافات ونهايات الأسطر أيضًا.",
        next: "قارن السطرين حرفًا حرفًا.",
      },
      "extra-text": {
        cause: "مع الخيار --strict لا يُسمح للعبة أن تطبع غير أسطر الدرس.",
        next: "احذف السطر الزائد، أو اطبعه إلى stderr.",
      },
    },
  }),
);
