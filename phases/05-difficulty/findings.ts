import { catalogue, defineDiagnoses } from "@hilo/grader";

export const found = catalogue({
  en: {
    noMenu: "The program does not ask for a level before the first guess.",
    cannotBePlayed: (level: number) => `At level ${level}, no guess tells anything about the secret.`,
  },
});

export const causes = defineDiagnoses(
  catalogue({
    en: {
      "no-menu": {
        cause: "There is no menu yet, or it comes after the guessing has begun.",
        next: "Print the menu and read the choice, above the line that draws the secret.",
      },
      "choice-never-read": {
        cause: "The menu is printed, but nothing reads the player's choice.",
        next: "Read a number straight after the menu.",
      },
      "drawn-before-the-menu": {
        cause: "The secret is drawn before the level is chosen, so the choice comes too late to change it.",
        next: "Move the line that draws the secret below the menu, and give it the chosen top.",
      },
      "choice-ignored": {
        cause:
          "Every level gives the same range: the chosen top is not used in the draw, or no branch matches the choice.",
        next: "Draw with the chosen top, and check that the choice is a number and not text when you compare it.",
      },
      "level-gets-another-range": {
        cause: "This choice ends up with another level's range.",
        next: "Follow the choice through your branches. In a switch, each case needs its break.",
      },
      "level-top-wrong": {
        cause: "This level's range is not the one in the menu.",
        next: "Levels 1, 2 and 3 run from 1 to 50, 100 and 500.",
      },
    },
  }),
);
