import type { Terms } from "../../terms.ts";

export const thinkingGuide = (
  { min, max, has, quote }: Terms,
  {
    shapes,
  }: {
    shapes: Record<
      | "gameLow"
      | "gameHigh"
      | "gameCorrect"
      | "gameContinues"
      | "gameStops"
      | "gameWhile"
      | "gameConstant"
      | "gameTranscript"
      | "gameWarnings"
      | "gameRecording"
      | "warningOutside"
      | "randomSecret"
      | "ownRangeUsed",
      string
    >;
  },
) => ({
  title: "Estoy pensando en un número",
  phases: {
    game: "El juego",
    warning: "Avisa fuera del rango",
    random: "Un secreto aleatorio",
    "own-range": "El rango del jugador",
  },
  checks: {
    "game.low": {
      title: "De un número menor que el secreto se dice que es bajo",
      hints: [
        "Prueba uno menos que tu secreto. ¿Cuál de tus líneas se ejecuta?",
        `"${quote("low", "Too low")}" describe el intento, así que va donde el intento es menor que el secreto. Compara números, no texto.`,
        shapes.gameLow,
      ],
    },
    "game.high": {
      title: "De un número mayor que el secreto se dice que es alto",
      hints: [
        "Prueba uno más que tu secreto. ¿Cuál de tus líneas se ejecuta?",
        `"${quote("high", "Too high")}" va donde el intento es mayor que el secreto. Encadena tus condiciones con else, para que cada intento reciba una sola respuesta.`,
        shapes.gameHigh,
      ],
    },
    "game.correct": {
      title: "A quien acierta se le dice que ganó",
      hints: [
        "Escribe tu secreto como primer intento. ¿Qué dice el juego?",
        "Un intento que no es bajo ni alto es un acierto. Deja la igualdad fuera de las otras dos condiciones: <= y >= la incluyen.",
        shapes.gameCorrect,
      ],
    },
    "game.continues": {
      title: "El juego acepta tantos intentos como hagan falta",
      hints: [
        "Sigue fallando. ¿Sigue preguntando el juego?",
        "Este juego no tiene límite de intentos. Preguntar, leer y responder van dentro de un bucle que solo un acierto puede terminar.",
        shapes.gameContinues,
      ],
    },
    "game.stops": {
      title: "El juego termina con el acierto",
      hints: [
        "Tras un acierto, ¿qué hace falsa la condición de tu bucle?",
        "Imprimir un mensaje no termina un bucle. Recuerda la victoria en una variable que la condición compruebe.\nIn TypeScript and JavaScript: Además, cierra readline después del bucle.",
        shapes.gameStops,
      ],
    },
    "game.while": {
      title: "El juego se repite con un bucle while",
      hints: [
        "Esta tarea practica un tipo de bucle. ¿Cuál usaste?",
        "No puedes saber cuántos intentos necesitará un jugador, y para eso está while: se repite mientras se cumpla su condición.",
        shapes.gameWhile,
      ],
    },
    "game.constant": {
      title: "El secreto se escribe una vez, como constante con nombre",
      hints: [
        "Para cambiar el secreto, ¿cuántas líneas tendrías que editar?",
        "Da nombre al número al principio del archivo. En los demás sitios, escribe el nombre y nunca el número.\nIn C and C++: Dáselo con #define.\nIn TypeScript and JavaScript: Dáselo con const.\nIn Python: Escribe el nombre en mayúsculas.\nIn Java: Dáselo con static final.",
        shapes.gameConstant,
      ],
    },
    "game.transcript": {
      title: "El juego tiene las palabras exactas",
      hints: [
        "Pon tu partida junto al ejemplo de la lección y compáralas línea por línea.",
        "Las dos líneas iniciales se imprimen una vez, antes del bucle. Las mayúsculas y la puntuación cuentan, también en la pregunta y en las respuestas.",
        shapes.gameTranscript,
      ],
    },
    "game.warnings": {
      title: "El código no tiene advertencias ni errores de tipos",
      hints: [
        "Lee la primera advertencia. Indica una línea de tu archivo.",
        "Una advertencia señala código que funciona, pero quizá no hace lo que querías. Corrige la primera y vuelve a comprobar, porque un solo descuido suele causar varias.",
        shapes.gameWarnings,
      ],
    },
    "game.recording": {
      title: "Una grabación muestra una compilación y dos partidas",
      hints: [
        "Ejecuta el comando record y juega dos partidas. Se guardan junto a tu programa, en un archivo llamado typescript.",
        "Diga lo que diga su nombre, el archivo es un registro de tu terminal. Debe mostrar cómo se compila el programa y cómo se juega al menos dos veces.",
        shapes.gameRecording,
      ],
    },
    "warning.outside": {
      title: `Un intento fuera del rango de ${min} a ${max} recibe un aviso`,
      hints: [
        `Prueba ${min - 1}, ${min}, ${max} y ${max + 1}. ¿Cuáles deben tratarse de otra manera?`,
        "Un intento está fuera si es menor que el mínimo o mayor que el máximo. Los extremos están dentro. Comprueba esto lo primero, y deja que el bucle siga.",
        shapes.warningOutside,
      ],
    },
    "random.secret": {
      title: `El secreto se genera al azar de ${min} a ${max}`,
      hints: [
        "Juega dos veces. ¿Es el mismo secreto en las dos?",
        "Sustituye la constante por una variable que se genere una vez, antes del bucle. Comprueba el valor más bajo y el más alto que puede dar tu fórmula.\nIn C: Da la semilla con srandom antes de llamar a random.\nIn C++: Da la semilla con std::srand antes de llamar a std::rand.",
        shapes.randomSecret,
      ],
    },
    "own-range.used": {
      title: `El secreto ${has("warning") ? "y el aviso siguen" : "sigue"} el rango del jugador`,
      hints: [
        `¿Dónde siguen apareciendo ${min} y ${max} en tu código?`,
        `Pregunta los límites antes de nada y guárdalos en variables. El secreto${has("warning") ? ", la línea inicial y el aviso" : " y la línea inicial"} usan esas variables.`,
        shapes.ownRangeUsed,
      ],
    },
  },
});
