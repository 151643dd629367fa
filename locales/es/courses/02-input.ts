import type { Terms } from "../../terms.ts";
import { copyExactly } from "./words.ts";

export const inputGuide = (
  { isUsual }: Terms,
  { shapes }: { shapes: Record<"reads" | "prompts" | "transcript", string> },
) => ({
  title: "Lee un intento",
  checks: {
    "input.reads": {
      title: "El juego espera un intento y luego continúa",
      hints: [
        "Ejecuta tu juego. ¿Se detiene para que escribas, y sigue tras pulsar Enter una vez?",
        "Lee un entero en una variable.\nIn C: scanf necesita & delante de la variable, y nada detrás de %d.\nIn C++: Las flechas de std::cin >> apuntan a la variable.\nIn Python: input da texto, e int lo convierte en un número.\nIn TypeScript and JavaScript: Espera la pregunta con await, convierte la respuesta en un número y cierra readline al final.",
        shapes.reads,
      ],
    },
    "input.prompts": {
      title: "El juego pregunta antes de esperar",
      hints: [
        "Un jugador que ve una pantalla vacía no sabe que le toca.",
        "Las líneas se ejecutan de arriba abajo, y leer detiene el programa. Así que la pregunta debe imprimirse antes de la línea que lee.",
        shapes.prompts,
      ],
    },
    "input.transcript": {
      title: "La pregunta tiene las palabras exactas",
      hints: [
        "Compara tu pregunta con la de la lección, letra por letra.",
        isUsual("prompt")
          ? "Las mayúsculas y la puntuación cuentan. La pregunta termina en dos puntos y un espacio, y el jugador escribe en la misma línea."
          : copyExactly,
        shapes.transcript,
      ],
    },
  },
});
