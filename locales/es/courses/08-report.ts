import type { Terms } from "../../terms.ts";
import { copyExactly } from "./words.ts";

export const reportGuide = (
  _: Terms,
  {
    scored,
    isUsualBox,
    shapes,
  }: {
    scored: boolean;
    isUsualBox: boolean;
    shapes: Record<
      | "win"
      | "loss"
      | "checkGuess"
      | "chooseDifficulty"
      | "printGameReport"
      | "transcript"
      | "letters"
      | "endOfInput"
      | "warnings",
      string
    >;
  },
) => ({
  title: "Informe y funciones",
  checks: {
    "report.win": {
      title: "El informe de una victoria da el secreto y los intentos",
      hints: [
        "Gana al primer intento. ¿Dice el informe 1 intento?",
        "El acierto también es un intento, así que cuenta cada uno en cuanto lo leas. Luego pasa al informe sus valores en el orden que espera.",
        shapes.win,
      ],
    },
    "report.loss": {
      title: "Una derrota también tiene informe, y no de victoria",
      hints: [
        "Pierde a propósito. ¿Hay informe, y es cierta su última línea?",
        "Llama al informe una sola vez, donde lleguen los dos finales. Pásale la variable que recuerda la victoria, y deja que ella elija la línea del resultado.",
        shapes.loss,
      ],
    },
    "report.checkGuess": {
      title: "checkGuess devuelve -1, 1 o 0",
      hints: [
        "El corrector llama a checkGuess por separado, con dos números suyos. ¿Qué devuelve?",
        "Primero va el intento y luego el secreto. La función devuelve -1 si es bajo, 1 si es alto y 0 si acierta, y deja que imprima main.",
        shapes.checkGuess,
      ],
    },
    "report.chooseDifficulty": {
      title: "chooseDifficulty pregunta y devuelve el tope",
      hints: [
        "¿Qué necesita recibir main para generar el secreto?",
        "La función no recibe argumentos. Imprime el menú, lee la opción y devuelve el tope del rango: ni la opción ni el secreto.",
        shapes.chooseDifficulty,
      ],
    },
    "report.printGameReport": {
      title: "printGameReport imprime los valores que recibe",
      hints: [
        "El corrector llama a printGameReport con valores suyos. ¿Llegan a la pantalla?",
        scored
          ? "Usa solo los cuatro parámetros, en este orden: number, attempts, score, won. No leas ahí las variables del juego ni vuelvas a calcular el puntaje."
          : "Usa solo los tres parámetros, en este orden: number, attempts, won. No leas ahí las variables del juego.",
        shapes.printGameReport,
      ],
    },
    "report.transcript": {
      title: "El informe tiene las palabras exactas",
      hints: [
        "Pon tu informe junto al de la lección y compáralos línea por línea.",
        isUsualBox
          ? "El recuadro tiene nueve líneas. Tres son rayas de = y una de -. El título va en mayúsculas, y los dos puntos quedan alineados."
          : copyExactly,
        shapes.transcript,
      ],
    },
    "report.letters": {
      title: "Escribir letras no rompe el juego",
      hints: [
        "Escribe abc en lugar de un número. ¿Qué pasa?",
        "Lee una línea entera, comprueba si contiene un número y, si no, vuelve a preguntar.\nIn C and C++: Una lectura fallida deja las letras esperando, así que la siguiente también falla con ellas.",
        shapes.letters,
      ],
    },
    "report.end-of-input": {
      title: "El juego termina limpiamente cuando se acaba la entrada",
      hints: [
        "Pulsa Ctrl+D en lugar de escribir un número. ¿Qué pasa?",
        "Cuando la entrada se acaba ya no llegará ningún intento, así que volver a preguntar no sirve. Detecta que la lectura falló y sal del programa.",
        shapes.endOfInput,
      ],
    },
    "report.warnings": {
      title: "El código no tiene advertencias ni errores de tipos",
      hints: [
        "Lee la primera advertencia. Indica una línea de tu archivo.",
        "Una advertencia señala código que funciona, pero quizá no hace lo que querías. Corrige la primera y vuelve a comprobar, porque un solo descuido suele causar varias.",
        shapes.warnings,
      ],
    },
  },
});
