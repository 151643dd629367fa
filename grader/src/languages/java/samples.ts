import type { Samples } from "../../core/program/language.ts";

const program = (body: string): string =>
  `class Main {\n    public static void main(String[] args) {\n${body}    }\n}\n`;

export const samples: Samples = {
  empty: program(""),
  doubler: program("        System.out.println(2 * new java.util.Scanner(System.in).nextInt());\n"),
  starter: (comment) => program(`        // ${comment}\n`),
  solution: `import java.util.Random;
import java.util.Scanner;

${program(`        Scanner keyboard = new Scanner(System.in);
        System.out.print("Your number: ");
        int number = keyboard.nextInt();
        int bonus = new Random().nextInt(10) + 1;
        System.out.println("With a bonus of " + bonus + ", that makes " + (number + bonus) + ".");
`)}`,
};
