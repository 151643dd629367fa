import { catalogue } from "@hilo/grader";
import { guessGame, type Rules, termsOf } from "@hilo/referee/rules";

export function guideOf(rules: Rules) {
  const { min, max } = termsOf(guessGame, rules);
  // The last hint of each check is pseudo-code, which reads the same in every locale.
  const shapes = {
    draws: `\
function rand_int(min, max):
    return ___ the random generator ___

main:
    secret = rand_int(___, ___)`,
    seeded: `\
main:
    seed the generator with ___    (C and C++ only)
    secret = ___`,
    range: `\
count  = ___ - ___ + ___
offset = a random whole number from 0 to count - 1
return ___ + offset`,
    hidden: `\
secret = ___
print ___ secret ___    <- find each line like this one`,
  };

  return catalogue({
    en: {
      title: "Draw a secret number",
      checks: {
        "secret.draws": {
          title: "The secret comes from the random generator",
          hints: [
            "If you can read the secret in your code, so can the player. Who should choose it?",
            "Your language has a random generator. Use it inside rand_int (randInt), then call that function from main and keep its answer in a variable. A function does nothing until it is called.",
            shapes.draws,
          ],
        },
        "secret.seeded": {
          title: "The secret changes from run to run",
          hints: [
            "A generator that starts from the same place gives the same numbers. Where does yours start?",
            "The starting place is called the seed. In C and C++, give srand something that keeps changing, once, before the first draw. TypeScript, JavaScript and Python seed themselves, so there you must not set a fixed seed.",
            shapes.seeded,
          ],
        },
        "secret.range": {
          title: `The secret runs from ${min} to ${max}`,
          hints: [
            "Work it out on paper: what does your formula give for the smallest draw, and for the largest?",
            "First make a whole number from 0 up to one less than the count of possible secrets. Then shift it so that it starts at min. Count with care: from 3 to 5 there are three numbers, not two.",
            shapes.range,
          ],
        },
        "secret.hidden": {
          title: "The secret stays hidden until the game ends",
          hints: [
            "Run your game and read the screen as a player would. Is the answer there?",
            "Printing the secret helps while you test, but that line has to go afterwards. Delete it, or print to the error stream, which is not marked.",
            shapes.hidden,
          ],
        },
      },
    },
    ar: {
      title: "اسحب رقمًا سريًا",
      checks: {
        "secret.draws": {
          title: "يأتي الرقم السري من مولّد الأرقام العشوائية",
          hints: [
            "إن كنت تستطيع قراءة الرقم السري في الشيفرة فاللاعب يستطيع ذلك أيضًا. فمن ينبغي أن يختاره؟",
            "في لغتك مولّد للأرقام العشوائية. استعمله داخل الدالة rand_int (أو randInt)، ثم استدعِ هذه الدالة من main واحفظ جوابها في متغير. الدالة لا تفعل شيئًا حتى تُستدعى.",
            shapes.draws,
          ],
        },
        "secret.seeded": {
          title: "يتغير الرقم السري من تشغيل إلى آخر",
          hints: [
            "المولّد الذي يبدأ من النقطة نفسها يعطي الأرقام نفسها. من أين يبدأ مولّدك؟",
            "تُسمّى نقطة البداية «البذرة». في C و C++ أعطِ srand قيمة تتغير باستمرار، مرة واحدة، قبل أول سحب. أما TypeScript و JavaScript و Python فتختار بذرتها بنفسها، فلا تضع فيها بذرة ثابتة.",
            shapes.seeded,
          ],
        },
        "secret.range": {
          title: `يقع الرقم السري بين ${min} و ${max}`,
          hints: [
            "احسبها على الورق: ماذا تعطي صيغتك عند أصغر سحب، وماذا تعطي عند أكبر سحب؟",
            "كوّن أولًا عددًا صحيحًا من 0 إلى ما قبل عدد الأرقام الممكنة، ثم أزحه ليبدأ من min. انتبه عند العدّ: من 3 إلى 5 ثلاثة أعداد لا اثنان.",
            shapes.range,
          ],
        },
        "secret.hidden": {
          title: "يبقى الرقم السري مخفيًا حتى تنتهي اللعبة",
          hints: [
            "شغّل لعبتك واقرأ الشاشة كما يقرؤها اللاعب. هل الجواب ظاهر؟",
            "طباعة الرقم السري مفيدة أثناء التجربة، لكن يجب إزالة ذلك السطر بعدها. احذفه، أو اطبع إلى مجرى الأخطاء (stderr) فهو لا يدخل في التقييم.",
            shapes.hidden,
          ],
        },
      },
    },
  });
}
