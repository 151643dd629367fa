import type { Terms } from "../../terms.ts";
import { inWords, nthGuess } from "./words.ts";

export const veryCloseGuide = (
  { min, max, close, secret, attempts, guess, isUsual, quote }: Terms,
  {
    edges,
    shapes,
  }: {
    edges: number[];
    shapes: Record<
      | "gameSecret"
      | "gameLow"
      | "gameHigh"
      | "gameClose"
      | "gameWin"
      | "gameLimit"
      | "gameTranscript"
      | "replayAsks"
      | "replayNewSecret"
      | "replayResets"
      | "replayTranscript",
      string
    >;
  },
) => ({
  title: "Estás muy cerca",
  phases: {
    game: "Una ronda",
    replay: "Jugar otra vez",
  },
  checks: {
    "game.secret": {
      title: `El secreto es aleatorio, de ${min} a ${max}, y está oculto`,
      hints: [
        `Juega dos veces. ¿Cambia el secreto? ¿Podría ser ${min}? ¿Podría ser ${max}?`,
        `Genera un entero de 0 a ${max - min} y desplázalo hacia arriba. Quita cualquier línea que imprima el secreto antes de tiempo.\nIn C and C++: Da la semilla al generador una sola vez, antes de usarlo.`,
        shapes.gameSecret,
      ],
    },
    "game.low": {
      title: "De un número muy por debajo del secreto se dice que es bajo",
      hints: [
        `Supón que el secreto es ${secret} y el intento es ${guess(50)}. ¿Cuál de tus líneas se ejecuta?`,
        `"${quote("low", "Too low")}" es para un intento menor que el secreto y que no está cerca. Cuidado: aquí intento menos secreto es negativo, y todo número negativo es menor que ${close}.`,
        shapes.gameLow,
      ],
    },
    "game.high": {
      title: "De un número muy por encima del secreto se dice que es alto",
      hints: [
        `Supón que el secreto es ${secret} y el intento es ${guess(75)}. ¿Cuál de tus líneas se ejecuta?`,
        "Descartados el acierto, lo cercano y lo bajo, solo queda lo alto. Encadena las condiciones con else, para que cada intento reciba una respuesta.",
        shapes.gameHigh,
      ],
    },
    "game.close": {
      title: `Un intento a ${close} o menos del secreto está muy cerca`,
      hints: [
        `Con el secreto ${secret}, prueba ${edges.slice(0, 3).join(", ")} y ${edges[3]}. ¿Qué dos están muy cerca?`,
        "La distancia es la diferencia sin su signo. En una cadena gana la primera condición que se cumple: comprueba el acierto, luego la cercanía, y solo después si es bajo o alto.",
        shapes.gameClose,
      ],
    },
    "game.win": {
      title: "Una victoria dice el número real de intentos",
      hints: [
        `Gana al primer intento, y luego en el ${nthGuess(attempts.count)}. ¿Qué dice el juego cada vez?`,
        "El acierto también es un intento. Cuenta cada uno en cuanto lo leas, y júzgalo antes de mirar el límite.",
        shapes.gameWin,
      ],
    },
    "game.limit": {
      title: `El ${nthGuess(attempts.count)}, si falla, termina la ronda`,
      hints: [
        "Pierde a propósito. ¿Cuántos intentos tuviste, y te dijeron el secreto?",
        "El bucle sigue solo mientras no hay victoria y quedan intentos. Después de él, muestra el secreto si el jugador no ganó.",
        shapes.gameLimit,
      ],
    },
    "game.transcript": {
      title: "La ronda tiene las palabras exactas",
      hints: [
        "Pon tu partida junto al ejemplo de la lección y compáralas línea por línea.",
        "Antes de la primera pregunta van dos líneas iniciales. Las mayúsculas, los apóstrofos y la puntuación cuentan.",
        shapes.gameTranscript,
      ],
    },
    "replay.asks": {
      title: "El juego ofrece otra ronda, y obedece",
      hints: [
        "¿Te pregunta tras una derrota igual que tras una victoria? ¿Qué hacen y y n?",
        "Rodea toda la ronda con un segundo bucle. Pregunta al final, donde llegan los dos desenlaces, y lee la respuesta como texto.",
        shapes.replayAsks,
      ],
    },
    "replay.new-secret": {
      title: "Cada ronda genera un secreto nuevo",
      hints: [
        "Juega dos rondas. ¿Gana la segunda la respuesta de la primera?",
        "El secreto debe generarse una vez por ronda: dentro del bucle exterior, pero antes del bucle que lee los intentos.",
        shapes.replayNewSecret,
      ],
    },
    "replay.resets": {
      title: `Cada ronda tiene ${inWords(attempts.count)} intentos nuevos`,
      hints: [
        "Gana la segunda ronda al primer intento. ¿Cuántos intentos dice el juego?",
        "Las variables conservan su valor de una ronda a otra si no les das uno nuevo. Tanto el contador como la que recuerda la victoria deben empezar de cero.",
        shapes.replayResets,
      ],
    },
    "replay.transcript": {
      title: "La oferta y la despedida tienen las palabras exactas",
      hints: [
        "Compara el final de tu juego con las dos últimas líneas del ejemplo de la lección.",
        `${isUsual("again") ? "La pregunta termina en (y/n), dos puntos y un espacio. " : ""}La despedida se imprime una vez, después del bucle exterior.`,
        shapes.replayTranscript,
      ],
    },
  },
});
