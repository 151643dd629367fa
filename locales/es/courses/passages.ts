import type { Figures, Terms } from "../../terms.ts";
import { capitalised, inWords, nthGuess } from "./words.ts";

export function guessPassages(terms: Terms, { won, lowOnHard, reach, counts, step }: Figures) {
  const { min, max, easy, medium, hard, secret, phaseCount, has, numberOf, guess, code, isUsual } = terms;
  const { count } = terms.attempts;
  const attempts = inWords(count);
  const afterMenu = has("difficulty") ? ", desde justo después del menú" : "";
  return {
    secret: [
      `crece ${phaseCount > 1 ? `a lo largo de ${inWords(phaseCount)} fases, siempre ` : ""}en`,
      `del ${min} al ${max}`,
      `no ${min} y ${max}: ${has("difficulty") ? "más adelante necesitarás otros rangos" : "así sirve para cualquier rango"}`,
      `con ${min} y ${max}`,
      has("feedback") ? "No pasa nada hasta la fase 3" : "No pasa nada",
    ],
    input: [
      `pregunta ${code("prompt")}${isUsual("prompt") ? " con un espacio tras los dos puntos" : ""}`,
      `escribe ${guess(50)} y`,
    ],
    feedback: [
      `un solo intento.${has("loop") ? " Volver a intentarlo llega en la fase 4." : ""}`,
      `el secreto ${secret}`,
      `prueba ${secret - 1}, ${secret} y ${secret + 1}`,
    ],
    loop: [
      `lo leas.${["limit", "score", "report"].some(has) ? " Imprimirás la cuenta en fases posteriores." : ""}`,
      `escribes letras.${has("report") ? ` La fase ${numberOf("report")} se ocupa de ellas.` : ""}`,
    ],
    difficulty: [
      `${easy}, ${medium} o ${hard}`,
      `${easy} para la opción 1, ${medium} para la 2 y ${hard} para`,
      "tratarla como la 2",
      `de ${min} a \`top\``,
      `intento de ${easy + 1} debe`,
      `intento de ${lowOnHard} será`,
    ],
    limit: [
      `${capitalised(attempts)} intentos`,
      `jugador ${attempts} intentos`,
      `gastado los ${attempts}.`,
      `con el valor ${count}`,
      `tras el ${nthGuess(count)}`,
      isUsual("remaining")
        ? `${code("remaining", { left: "" })} y los que quedan`
        : `${code("remaining", { left: "N" })} con los que quedan en lugar de N`,
      `Una partida perdida${afterMenu}:`,
      `Bastan ${attempts} intentos`,
      `sucesivamente${count === 7 ? ": 15, 31, 63 y" : ", lo que da"} ${reach} con ${attempts} intentos`,
      halving(reach, counts),
    ],
    score: [
      isUsual("score")
        ? `Hay cuatro espacios antes de los dos puntos${has("report") ? `, para que quede alineada en el informe de la fase ${numberOf("report")}` : ""}.`
        : "Copia sus palabras tal cual.",
      `que ganar en ${attempts}`,
      `Una victoria en ${inWords(won)} intentos${afterMenu}:`,
      `dan 90 y ${100 - 10 * won}`,
    ],
    report: [
      has("difficulty")
        ? `2. \`chooseDifficulty()\` imprime el menú, lee la opción y devuelve ${easy}, ${medium} o ${hard}. Saca esas líneas de \`main\` y llámala en su lugar.\n3.`
        : "2.",
      has("score") ? "cuatro parámetros. La línea del puntaje pasa a ella." : "tres parámetros.",
      `${step + 1}. Llama al informe ${callingTheReport(terms)}`,
      `ganada en ${inWords(won)} intentos`,
      isUsual("reportBorder", "reportDivider", "reportTitle")
        ? "Cada raya mide 31 caracteres, y el título lleva 9 espacios delante."
        : "Copia cada línea tal cual.",
      has("limit")
        ? `El final de una partida perdida. Puedes redactar ${isUsual("reportLoss") ? "su línea `Result`" : code("reportLoss")} como quieras.`
        : "",
      has("difficulty") ? "para el menú y los intentos" : "para los intentos",
      has("limit")
        ? "Gana una partida y pierde otra con `pnpm play`, y lee los dos informes."
        : "Gana una partida con `pnpm play`, y lee el informe.",
      `las ${inWords(phaseCount)} fases`,
    ],
    marking: ["difficulty", "limit", "score"].map((phase) => `fases 1 a ${numberOf(phase)}`),
  };
}

function halving(reach: number, counts: readonly number[]): string {
  const lost = counts.findIndex((count) => count > reach);
  const opening = "Así que partir por la mitad";
  if (lost < 0) return `${opening} gana siempre${counts.length > 1 ? ", en todos los niveles" : " este juego"}.`;
  const luck = `encuentra como mucho ${reach} de los ${counts[lost]} secretos, y hasta un jugador perfecto necesita suerte.`;
  if (lost === 0) return `${opening}${counts.length > 1 ? ", incluso en el nivel 1," : ""} ${luck}`;
  return `${opening} gana siempre en ${lost === 1 ? "el nivel 1" : "los niveles 1 y 2"}. En el nivel ${lost + 1} ${luck}`;
}

function callingTheReport({ has }: Terms): string {
  if (!has("limit"))
    return "debajo del bucle. Este juego solo termina ganando, así que ahí `won` siempre es verdadera.";
  const scoring = " Crea `score` antes del `if` de la victoria, para que exista en ambas, y da 0 a la derrota.";
  return `tras una victoria y tras una derrota.${has("score") ? scoring : ""}`;
}

const optionalPhases = [
  "",
  " Una fase opcional añade después 10.",
  " Dos fases opcionales añaden después 10 cada una.",
  " Tres fases opcionales añaden después 10 cada una.",
];

export const thinkingPassages = ({ min, max, secret, phaseCount, has }: Terms) => ({
  game: [
    `vale 100 puntos.${optionalPhases[phaseCount - 1]}`,
    `del ${min} al ${max}`,
    `el secreto es ${secret}. Copia`,
    `califica el juego.${phaseCount > 1 ? ` Quita \`--phase 1\` para calificar también ${phaseCount > 2 ? "las fases opcionales" : "la fase opcional"}.` : ""}`,
  ],
  warning: [
    `menor que ${min} o mayor que ${max}`,
    `intentos ${min} y ${max}`,
    `porque ${min - 1} también`,
    has("warning") ? "El secreto, la línea inicial y el aviso deben" : "El secreto y la línea inicial deben",
  ],
});

export const veryClosePassages = ({ min, max, close, secret, attempts, has, code, isUsual }: Terms) => ({
  game: [
    `del ${min} al ${max}`,
    `jugador ${inWords(attempts.count)} intentos`,
    `el secreto es ${secret}. Copia`,
    `hayan hecho ${inWords(attempts.count)}`,
    `distancia de ${close > 1 ? `1 a ${close}` : 1} del`,
    `A ${close + 1} o más`,
    isUsual("correct") ? "la línea `Congratulations!` con" : `${code("correct", { attempts: "N" })}, donde N es`,
    `en el ${nthGuess(attempts.count)}`,
    `solo ${secret - close} y ${secret + close}`,
  ],
  replay: [
    has("replay")
      ? "muy cerca, y al final ofrece otra ronda. Una ronda vale 70 puntos, y volver a jugar, 30."
      : "muy cerca. Vale 70 puntos.",
    has("replay") ? "califica una ronda; quita `--phase 1` para calificar las dos fases." : "lo califica.",
  ],
});
