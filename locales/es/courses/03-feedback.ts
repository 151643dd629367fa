import type { Terms } from "../../terms.ts";
import { copyExactly } from "./words.ts";

export const feedbackGuide = (
  { secret, isUsual, quote }: Terms,
  { shapes }: { shapes: Record<"low" | "high" | "correct" | "transcript", string> },
) => ({
  title: "Responde al intento",
  checks: {
    "feedback.low": {
      title: "De un número menor que el secreto se dice que es bajo",
      hints: [
        `Supón que el secreto es ${secret} y el intento es ${secret - 1}. ¿Cuál de tus líneas se ejecuta?`,
        `"${quote("low", "Too low")}" describe el intento, así que va donde el intento es menor que el secreto. Compara números, no texto: como texto, "9" va después de "73".`,
        shapes.low,
      ],
    },
    "feedback.high": {
      title: "De un número mayor que el secreto se dice que es alto",
      hints: [
        `Supón que el secreto es ${secret} y el intento es ${secret + 1}. ¿Cuál de tus líneas se ejecuta?`,
        `"${quote("high", "Too high")}" va donde el intento es mayor que el secreto. Encadena tus condiciones con else, para que cada intento reciba una sola respuesta.`,
        shapes.high,
      ],
    },
    "feedback.correct": {
      title: "El número acertado se da por correcto",
      hints: [
        "Si un intento no es ni bajo ni alto, ¿qué queda?",
        "Un else final recoge el caso de la igualdad, siempre que las condiciones anteriores lo dejen fuera: <= y >= lo incluyen. Recuerda también que un solo = guarda un valor y no compara.",
        shapes.correct,
      ],
    },
    "feedback.transcript": {
      title: "Las tres respuestas tienen las palabras exactas",
      hints: [
        "Compara tus tres respuestas con las partidas de ejemplo de la lección.",
        isUsual("low", "high", "correct")
          ? "Cada respuesta empieza con mayúscula, lleva un signo de exclamación y ocupa su propia línea."
          : copyExactly,
        shapes.transcript,
      ],
    },
  },
});
