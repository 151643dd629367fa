import { counted, type Terms } from "./terms.ts";

export const limitGuide = (
  { attempts, isUsual }: Terms,
  { shapes }: { shapes: Record<"seven" | "lastGuess" | "reveals" | "countdown" | "transcript", string> },
) => ({
  title: counted.attempts(attempts.count),
  checks: {
    "limit.seven": {
      title: `التخمين الخاطئ ${counted.ordinal(attempts.count)} ينهي اللعبة`,
      hints: [
        "اخسر عمدًا وعُدّ تخميناتك. كم تخمينًا قبلت اللعبة؟",
        `تستمر الحلقة ما دام أمران متحققين معًا: لا فوز بعد، وهناك محاولات باقية. ابدأ العدّاد من 0 وزده واحدًا مع كل تخمين. حين يبلغ ${attempts.count}، هل ينبغي أن تدور الحلقة مرة أخرى؟`,
        shapes.seven,
      ],
    },
    "limit.last-guess": {
      title: "التخمين الصحيح في المحاولة الأخيرة فوز",
      hints: [
        `من يفوز بالتخمين ${counted.ordinal(attempts.count)} قد استعمل ${counted.ofAttempts(attempts.count)} أيضًا. كيف تميّزه عمّن خسر؟`,
        "احكم على كل تخمين قبل أن تنظر إلى الحد. ثم حدّد النهاية بحسب فوز اللاعب، لا بحسب العدّاد.",
        shapes.lastGuess,
      ],
    },
    "limit.reveals": {
      title: "تكشف اللعبة الرقم السري عند الخسارة",
      hints: [
        "اخسر عمدًا. هل عرفت ما كان الرقم؟",
        "صار للحلقة نهايتان، فالخروج منها لم يعد يعني الفوز. افحص الخسارة بعدها، واطبع الرقم السري لا التخمين الأخير.",
        shapes.reveals,
      ],
    },
    "limit.countdown": {
      title: "عدد المحاولات الباقية صحيح",
      hints: [
        `بعد تخمين خاطئ واحد من ${counted.masculine(attempts.count)}، كم يبقى؟ وماذا تقول لعبتك؟`,
        "الباقي هو الحد مطروحًا منه ما استُعمل. أعطِ العدّاد قيمة ابتدائية، واحسب التخمين قبل أن تحسب الباقي.",
        shapes.countdown,
      ],
    },
    "limit.transcript": {
      title: "سطرا العدّ التنازلي والخسارة مطابقان للمطلوب",
      hints: [
        "العب مثال الخسارة الوارد في الدرس وقارن سطرًا سطرًا.",
        `يأتي العدّ التنازلي بعد الرد على كل تخمين خاطئ إلا الأخير.${isUsual("loss") ? " وينتهي سطر الخسارة بنقطة بعد الرقم." : ""}`,
        shapes.transcript,
      ],
    },
  },
});
