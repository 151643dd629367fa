import type { Terms } from "../../terms.ts";

export const difficultyGuide = (
  { min, max, easy, medium, hard }: Terms,
  { shapes }: { shapes: Record<"asks" | "easy" | "medium" | "hard" | "transcript", string> },
) => ({
  title: "Elige la dificultad",
  checks: {
    "difficulty.asks": {
      title: "El juego pregunta el nivel antes del primer intento",
      hints: [
        "¿Qué necesita saber el juego antes de poder generar el secreto?",
        "Imprime el menú y lee la opción una sola vez, antes de generar el secreto y antes del bucle. Una opción se lee igual que un intento.",
        shapes.asks,
      ],
    },
    "difficulty.easy": {
      title: `El nivel 1 genera un secreto de ${min} a ${easy}`,
      hints: [
        "El jugador escribe 1. Sigue tu código: ¿con qué tope se genera el secreto?",
        `Guarda el tope del rango en una variable y deja que la opción le dé valor. Genera el secreto solo después, con la variable en lugar de ${max}.`,
        shapes.easy,
      ],
    },
    "difficulty.medium": {
      title: `El nivel 2 genera un secreto de ${min} a ${medium}`,
      hints: [
        "El jugador escribe 2. ¿Qué hay en tu variable del tope cuando se genera el secreto?",
        "Toda opción debe dejar un valor en el tope. Comprueba que comparas la opción con un número, no con texto.\nIn C, C++, TypeScript, JavaScript and Java: Busca también un = donde querías comparar, y un case de switch sin break.",
        shapes.medium,
      ],
    },
    "difficulty.hard": {
      title: `El nivel 3 genera un secreto de ${min} a ${hard}`,
      hints: [
        `El jugador escribe 3. ¿Puede tu secreto pasar alguna vez de ${medium}?`,
        `Busca un ${max} que haya quedado de la fase 1, en la llamada o dentro de rand_int. La función debe usar su max, y llamarse después de leer la opción.`,
        shapes.hard,
      ],
    },
    "difficulty.transcript": {
      title: "El menú tiene las palabras exactas",
      hints: [
        "Pon tu menú junto al de la lección y compáralos línea por línea.",
        "Hay un título, tres niveles, una línea vacía y una pregunta. Las mayúsculas, los puntos, los paréntesis y los números cuentan.",
        shapes.transcript,
      ],
    },
  },
});
