import type { Terms } from "../../terms.ts";

export const loopGuide = (
  { line }: Terms,
  { shapes }: { shapes: Record<"continues" | "stops" | "sameSecret" | "while" | "transcript", string> },
) => ({
  title: "Sigue adivinando",
  checks: {
    "loop.continues": {
      title: "El juego vuelve a preguntar tras un intento fallido",
      hints: [
        "¿Qué líneas tienen que repetirse para un segundo intento?",
        "Preguntar, leer y responder van dentro del bucle. Si la lectura se queda fuera, el intento no cambia y el bucle no termina nunca.",
        shapes.continues,
      ],
    },
    "loop.stops": {
      title: "El juego deja de preguntar tras el acierto",
      hints: [
        "Tras un acierto, ¿qué hace falsa la condición de tu bucle?",
        `Imprimir "${line("correct")}" no termina un bucle. Recuerda la victoria en una variable que la condición compruebe.\nIn TypeScript and JavaScript: Además, cierra readline después del bucle.`,
        shapes.stops,
      ],
    },
    "loop.same-secret": {
      title: "El secreto es el mismo durante toda la partida",
      hints: [
        "¿Cuántas veces se ejecuta la línea que genera el secreto?",
        "Todo lo que está dentro del bucle se repite con cada intento. Lo que debe ocurrir una sola vez va antes del bucle.",
        shapes.sameSecret,
      ],
    },
    "loop.while": {
      title: "El juego se repite con un bucle while",
      hints: [
        "Esta fase practica un tipo de bucle. ¿Cuál usaste?",
        "Un bucle for, o una función que se llama a sí misma, también sirven para jugar, pero esta prueba pide while. Es el adecuado cuando no puedes saber cuántas vueltas harán falta.\nIn C, C++, TypeScript, JavaScript and Java: Un do-while también vale.",
        shapes.while,
      ],
    },
    "loop.transcript": {
      title: "Cada intento de la partida de ejemplo recibe respuesta",
      hints: [
        "Juega la partida de ejemplo de la lección. ¿Recibe cada intento su respuesta antes de leerse el siguiente?",
        "Cada vuelta del bucle lee exactamente un intento y le responde. Una lectura que se quede antes del bucle puede tragarse el primero.",
        shapes.transcript,
      ],
    },
  },
});
