import { catalogue } from "@hilo/grader";
import { guessGame, type Rules, termsOf } from "@hilo/referee/rules";

export function guideOf(rules: Rules) {
  const { line } = termsOf(guessGame, rules);
  // The last hint of each check is pseudo-code, which reads the same in every locale.
  const shapes = {
    continues: `\
while ___:
    guess = ___
    reply to the guess`,
    stops: `\
won = false
while ___:
    ...
    when the guess is right:
        won = ___`,
    sameSecret: `\
___            <- once for each game
while ___:
    ___        <- once for each guess`,
    while: `\
while the player has not ___:
    ___`,
    transcript: `\
while ___:
    read ___ guess
    if ___ / else if ___ / else ___`,
  };

  return catalogue({
    en: {
      title: "Keep guessing",
      checks: {
        "loop.continues": {
          title: "The game asks again after a wrong guess",
          hints: [
            "Which lines have to happen again for a second guess?",
            "Asking, reading and replying all go inside the loop. If the reading is left outside, the guess never changes and the loop never ends.",
            shapes.continues,
          ],
        },
        "loop.stops": {
          title: "The game stops asking after the right guess",
          hints: [
            "After a right guess, what makes your loop's condition false?",
            `Printing "${line("correct")}" does not end a loop. Remember the win in a variable that the condition tests. In TypeScript and JavaScript, also close readline after the loop.`,
            shapes.stops,
          ],
        },
        "loop.same-secret": {
          title: "The secret stays the same through a game",
          hints: [
            "How many times does the line that draws the secret run?",
            "Everything inside the loop happens again for each guess. What should happen once belongs above the loop.",
            shapes.sameSecret,
          ],
        },
        "loop.while": {
          title: "The game repeats with a while loop",
          hints: [
            "This phase practises one kind of loop. Which kind did you use?",
            "A for loop, or a function that calls itself, can play the game too, but this check asks for while or do-while. It suits a job when you cannot know how many rounds it will take.",
            shapes.while,
          ],
        },
        "loop.transcript": {
          title: "Every guess of the sample game gets a reply",
          hints: [
            "Play the lesson's sample game. Does each guess get an answer before the next is read?",
            "Each round of the loop reads exactly one guess and replies to it. A read left above the loop can swallow the first guess.",
            shapes.transcript,
          ],
        },
      },
    },
    ar: {
      title: "واصل التخمين",
      checks: {
        "loop.continues": {
          title: "تسأل اللعبة من جديد بعد تخمين خاطئ",
          hints: [
            "ما الأسطر التي يجب أن تتكرر من أجل تخمين ثانٍ؟",
            "السؤال والقراءة والرد كلها توضع داخل الحلقة. إن بقيت القراءة خارجها فلن يتغير التخمين ولن تنتهي الحلقة.",
            shapes.continues,
          ],
        },
        "loop.stops": {
          title: "تتوقف اللعبة عن السؤال بعد التخمين الصحيح",
          hints: [
            "بعد التخمين الصحيح، ما الذي يجعل شرط حلقتك غير متحقق؟",
            `طباعة "${line("correct")}" لا تنهي الحلقة. احفظ الفوز في متغير يفحصه الشرط. وفي TypeScript و JavaScript أغلق readline بعد الحلقة أيضًا.`,
            shapes.stops,
          ],
        },
        "loop.same-secret": {
          title: "يبقى الرقم السري ثابتًا طوال اللعبة",
          hints: [
            "كم مرة يُنفَّذ السطر الذي يسحب الرقم السري؟",
            "كل ما في الحلقة يتكرر مع كل تخمين. وما يجب أن يحدث مرة واحدة مكانه قبل الحلقة.",
            shapes.sameSecret,
          ],
        },
        "loop.while": {
          title: "تتكرر اللعبة بحلقة while",
          hints: [
            "تدرّبك هذه المرحلة على نوع معيّن من الحلقات. أيّ نوع استعملت؟",
            "تستطيع حلقة for أو دالة تستدعي نفسها تشغيل اللعبة، لكن هذا الفحص يطلب while أو do-while. فهي تناسب العمل الذي لا تعرف عدد جولاته مسبقًا.",
            shapes.while,
          ],
        },
        "loop.transcript": {
          title: "ينال كل تخمين في مثال اللعب ردًا",
          hints: [
            "العب المثال الوارد في الدرس. هل ينال كل تخمين جوابًا قبل قراءة التالي؟",
            "كل دورة من الحلقة تقرأ تخمينًا واحدًا وترد عليه. وسطر قراءة متروك قبل الحلقة قد يبتلع التخمين الأول.",
            shapes.transcript,
          ],
        },
      },
    },
  });
}
