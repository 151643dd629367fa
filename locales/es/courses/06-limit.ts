import type { Terms } from "../../terms.ts";
import { capitalised, inWords, nthGuess } from "./words.ts";

export const limitGuide = (
  { attempts, isUsual }: Terms,
  { shapes }: { shapes: Record<"seven" | "lastGuess" | "reveals" | "countdown" | "transcript", string> },
) => ({
  title: `${capitalised(inWords(attempts.count))} intentos`,
  checks: {
    "limit.seven": {
      title: `El ${nthGuess(attempts.count)}, si falla, termina la partida`,
      hints: [
        "Pierde a propósito y cuenta tus intentos. ¿Cuántos aceptó el juego?",
        `El bucle sigue solo mientras se cumplen dos cosas: aún no hay victoria y quedan intentos. Empieza el contador en 0 y suma uno por intento. Cuando vale ${attempts.count}, ¿debe repetirse el bucle?`,
        shapes.seven,
      ],
    },
    "limit.last-guess": {
      title: "Acertar en el último intento es ganar",
      hints: [
        `Quien gana en el ${nthGuess(attempts.count)} también ha gastado ${inWords(attempts.count)}. ¿Cómo lo distingues de quien perdió?`,
        "Juzga cada intento antes de mirar el límite. Luego decide el final según si el jugador ganó, no según la cuenta.",
        shapes.lastGuess,
      ],
    },
    "limit.reveals": {
      title: "Una partida perdida muestra el secreto",
      hints: [
        "Pierde a propósito. ¿Te enteras de cuál era el número?",
        "Ahora el bucle puede terminar de dos maneras, así que haber salido de él ya no significa ganar. Comprueba ahí si hubo derrota, e imprime el secreto, no el último intento.",
        shapes.reveals,
      ],
    },
    "limit.countdown": {
      title: "Los intentos que quedan se cuentan bien",
      hints: [
        `Tras fallar uno de ${inWords(attempts.count)} intentos, ¿cuántos quedan? ¿Qué dice tu juego?`,
        "Lo que queda es el límite menos lo gastado. Da al contador un valor inicial, y cuenta el intento antes de hacer esa resta.",
        shapes.countdown,
      ],
    },
    "limit.transcript": {
      title: "La cuenta atrás y el final tienen las palabras exactas",
      hints: [
        "Juega la partida perdida de la lección y compara las dos, línea por línea.",
        `La cuenta atrás sigue a la respuesta a cada intento fallido, salvo el último.${isUsual("loss") ? " La línea del final lleva un punto tras el número." : ""}`,
        shapes.transcript,
      ],
    },
  },
});
