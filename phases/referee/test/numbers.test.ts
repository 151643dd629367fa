import fc from "fast-check";
import { expect, test } from "vitest";
import { countdownsIn, showsAttempts } from "../src/words/attempts.ts";
import { showsSecret, splitAtReport } from "../src/words/report.ts";
import { scoreIn } from "../src/words/score.ts";
import { numbersIn, shapeOf } from "../src/words/text.ts";

const seeded = { seed: 1, numRuns: 200 };
const inArabicDigits = (text) => text.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit]);

test("a dash is a minus sign only where it joins nothing", () => {
  expect(numbersIn("Range 1-100, score -20, time 1.5")).toEqual([1, 100, -20, 1.5]);
});

test("a message keeps its shape whatever its numbers and their digits", () => {
  fc.assert(
    fc.property(fc.integer(), fc.integer(), (a, b) => {
      expect(shapeOf(inArabicDigits(`Left:  ${a}`))).toBe(shapeOf(`left: ${b}`));
    }),
    seeded,
  );
});

test("the attempts left are told from the attempts used", () => {
  const forms = fc.constantFrom(
    "Attempts remaining: LEFT",
    "You have LEFT guesses left.",
    "LEFT more tries...",
    "Remaining guesses -> LEFT",
    "Points remaining: 80\nAttempts remaining: LEFT",
    "النقاط المتبقية: 80\nالمحاولات المتبقية: LEFT",
    "Attempts used: USED Remaining: LEFT",
    "Attempt USED/7 - remaining attempts: LEFT",
    "LEFT of 7 attempts left",
    "LEFT tries left (1-100)",
    "المحاولات المتبقية: LEFT",
  );
  fc.assert(
    fc.property(forms, fc.integer({ min: 1, max: 6 }), fc.boolean(), (form, used, isArabic) => {
      const text = form.replace("USED", used).replace("LEFT", 7 - used);
      expect(countdownsIn(isArabic ? inArabicDigits(text) : text)).toEqual([7 - used]);
    }),
    seeded,
  );
});

test("the score is told from the other numbers of an ending", () => {
  const forms = fc.constantFrom(
    "Total Attempts : USED\nFinal Score    : SCORE",
    "You earned SCORE points in USED tries",
    "Your score after USED attempts is SCORE",
    "Score: 100 - 10 x USED = SCORE",
    "You lost 30 points.\nYour score is SCORE out of 100.",
    "High score: 999\nScore: SCORE",
    "YOUR SCORE\n  SCORE\n",
    "Base score: 100\nBonus points: 20\nScore (max 100): SCORE",
    "| Tries | Score |\n|---|---|\n| USED | SCORE |",
    "Score to beat ..... 90\nYour score ..... SCORE",
    "SCORE : الدرجة",
    "النقاط: SCORE",
  );
  fc.assert(
    fc.property(forms, fc.integer({ min: 1, max: 7 }), fc.integer({ min: -50, max: 2000 }), (form, used, score) => {
      const text = form.replace("USED", used).replace(/SCORE(?!\n {2})/, score.toLocaleString("en"));
      expect(scoreIn(text)).toBe(score);
    }),
    seeded,
  );
});

test.each(["You won in 3 attempts", "High score (fewest attempts): 3"])("%j holds no score", (text) => {
  expect(scoreIn(text)).toBeUndefined();
});

test.each([
  ["Total Attempts : 3", true],
  ["Got it on the third try", true],
  ["Total Attempts : 2\nLevel 3", false],
  ["3 attempts left", false],
  ["Attempts used .. 4\nWrong guesses .. 3", false],
  ["You used 2 of your 3 guesses", false],
  ["Attempts: 3\nTry to do it in 2 tries next time!", true],
  ["المستوى: 3\nعدد المحاولات: 2", false],
])("whether %j shows three attempts is %s", (text, shows) => expect(showsAttempts(text, 3)).toBe(shows));

test("a labelled secret counts above any other number", () => {
  expect(showsSecret("It was 73.", 73)).toBe(true);
  expect(showsSecret("Correct Number : 40\nFinal Score : 73", 73)).toBe(false);
});

test("the report starts at its frame, and a frame around the answer is not one", () => {
  expect(splitAtReport("Correct!\n=====\nGAME RESULT")).toEqual({ answer: "Correct!", report: "=====\nGAME RESULT" });
  expect(splitAtReport("*****\nCorrect!").report).toBe("");
});
