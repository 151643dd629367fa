import type { Terms } from "../../terms.ts";
import { copyExactly, inWords } from "./words.ts";

export const scoreGuide = (
  { attempts, isUsual }: Terms,
  { shapes }: { shapes: Record<"shown" | "order" | "transcript", string> },
) => ({
  title: "Puntúa la victoria",
  checks: {
    "score.shown": {
      title: "Una victoria imprime un puntaje",
      hints: [
        "Gana una partida. ¿Hay un puntaje en la pantalla?",
        "Después del bucle sabes si el jugador ganó y cuántos intentos necesitó. Calcula ahí el puntaje e imprímelo.",
        shapes.shown,
      ],
    },
    "score.order": {
      title: "Menos intentos dan mejor puntaje",
      hints: [
        `Gana una vez en un intento y otra en ${inWords(attempts.count)}. ¿Qué partida dio más puntos?`,
        "Parte de un puntaje completo y resta algo por cada intento. Haz la operación después del bucle: una variable conserva el valor que recibió, y no sigue al contador.",
        shapes.order,
      ],
    },
    "score.transcript": {
      title: "La línea del puntaje tiene las palabras exactas",
      hints: [
        "Compara tu línea del puntaje con la última de la partida de ejemplo.",
        isUsual("score")
          ? "Las dos palabras empiezan con mayúscula. Antes del número van cuatro espacios, dos puntos y un espacio más."
          : copyExactly,
        shapes.transcript,
      ],
    },
  },
});
