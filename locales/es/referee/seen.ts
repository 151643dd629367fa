const verdicts: Readonly<Record<string, string>> = { low: "bajo", high: "alto", correct: "correcto" };
const spoken = (label: string): string =>
  label
    .split("+")
    .map((each) => verdicts[each])
    .join(" y también ");
const after = (typed: string | undefined): string =>
  typed === undefined ? "antes de leer nada" : `tras escribirse "${typed}"`;

export const refereeSeen = {
  crashed: (typed: string | undefined) => `El programa falló ${after(typed)}.`,
  stuck: (typed: string | undefined) => `El programa se atascó ${after(typed)}: ni pidió nada ni terminó.`,
  endless: (typed: string | undefined) => `El programa imprimió sin parar ${after(typed)}.`,
  crashedAtTheEnd: "La partida termina cuando debe, pero después el programa falla.",
  neverDraws: "El programa nunca pidió un número al generador aleatorio.",
  alwaysSecret: (secret: number) => `El secreto fue ${secret} en todas las ejecuciones.`,
  followsClock: "El secreto sube uno cada segundo, así que es la hora y no un número aleatorio.",
  ownGenerator:
    "El secreto cambia de una ejecución a otra, pero no sale de ningún generador aleatorio que hilo conozca.",
  seedUnseen: "No se puede ver qué semilla recibe este generador hasta que el juego responda a los intentos.",
  sameEveryRun:
    "El generador aleatorio parte de la misma semilla en cada ejecución, así que el secreto es siempre el mismo.",
  rangeUnseen: "El rango aún no se puede ver, así que no se califica.",
  rangeSampled: (low: number, top: number) =>
    `El generador no se puede dirigir. Los secretos vistos fueron de ${low} a ${top}; no se vieron todos los extremos.`,
  range: (low: number, top: number, first: number, last: number) =>
    `Tu secreto va de ${low} a ${top}. Debe ir de ${first} a ${last}.`,
  rangeAtLeast: (low: number, top: number, first: number, last: number) =>
    `Los secretos vistos llegan de ${low} a ${top}. Deben ir de ${first} a ${last}.`,
  secretHasFraction: (below: number) =>
    `El intento ${below} es bajo y ${below + 1} es alto, así que el secreto no es un entero.`,
  guessRefused: (guess: number, first: number, last: number) =>
    `El intento ${guess} se rechaza, pero todo número de ${first} a ${last} es un intento válido.`,
  secretShown: (secret: number) => `El secreto, ${secret}, se imprime antes de que termine la partida.`,
  drawShown: "El programa imprime el número que generó.",
  neverReads: "El programa terminó sin esperar un intento.",
  unknownWords: (reply: string) =>
    `Las respuestas se distinguen como deben, pero con palabras que hilo no conoce: ${reply}`,
  noVerdict: (secret: number, guess: number, truth: string) =>
    `El secreto era ${secret} y el intento fue ${guess}. El programa no dijo que el intento era ${spoken(truth)}.`,
  wrongVerdict: (secret: number, guess: number, truth: string, said: string) =>
    `El secreto era ${secret}, así que el intento ${guess} era ${spoken(truth)}. El programa dijo que era ${spoken(said)}.`,
  sameAnswer: "El programa da la misma respuesta a los intentos bajos, altos y acertados.",
  everyGuessWins: "El programa da por correctos todos los intentos.",
  firstGuessIgnored: "El primer intento no recibe respuesta: el programa solo vuelve a preguntar.",
  endsAfterWrongGuess: (guess: number) => `Tras el intento fallido ${guess}, el programa no pidió otro.`,
  neverEnds: "Tras el acierto el programa no termina, aunque no pide nada más.",
  asksAfterWin: (secret: number) => `Tras el acierto, ${secret}, el programa pidió otro intento.`,
  secretChanged: (secret: number, guess: number) =>
    `La partida empezó con el secreto ${secret}, pero el intento ${guess} se comparó con otro número.`,
  noWhile: "El código no tiene ningún bucle while ni do-while.",
  limit: (limit: number, wanted: number) =>
    `La partida terminó tras ${limit} intentos fallidos. Debe terminar tras ${wanted}.`,
  noLimit: (tried: number, wanted: number) =>
    `El juego seguía preguntando tras ${tried} intentos fallidos. Debe terminar tras ${wanted}.`,
  lastGuessLoses: (secret: number, attempt: number) =>
    `El acierto, ${secret}, llegó en el intento ${attempt}, el último. Se trató como una derrota.`,
  lossCalledWin: (secret: number, guess: number) =>
    `El secreto era ${secret} y el último intento fue ${guess}, pero el programa lo dio por correcto.`,
  secretNotRevealed: (secret: number) => `La partida se perdió, y no se mostró el secreto, ${secret}.`,
  falseSecret: (secret: number, shown: number) => `El secreto era ${secret}, pero el programa dice que era ${shown}.`,
  attemptsNotShown: (attempts: number) => `La partida duró ${attempts} intentos, y su final no muestra ese número.`,
  attemptsWrong: (attempts: number, stated: number) =>
    `La partida duró ${attempts} intentos, pero el programa dice ${stated}.`,
  breaksOnLetters: 'Escribir "abc" hace que el programa falle o no termine nunca.',
  breaksOnEnd: "Cuando se acaba la entrada (Ctrl-D), el programa falla o no termina nunca.",
  lettersWin: 'Escribir "abc" gana la partida.',
  warnings: "El compilador o el verificador de tipos tiene dudas sobre el código.",
  waitsForSecondLine: "Tras escribirse una línea, el programa siguió esperando otra.",
  noPrompt: "El programa espera un intento sin imprimir nada antes.",
  noMenu: "El programa no pregunta el nivel antes del primer intento.",
  cannotBePlayed: (level: number) => `En el nivel ${level}, ningún intento revela nada sobre el secreto.`,
  noCountdown: "No se encontró ninguna cuenta de los intentos que quedan, así que no hay nada que comprobar.",
  countdownWrong: (used: number, left: number, shown: number) =>
    `Tras el intento número ${used} quedan ${left}, pero el programa muestra ${shown}.`,
  countdownUnlikeGame: (used: number, left: number, shown: number) =>
    `Tras el intento número ${used} el programa muestra que quedan ${shown}, pero el juego aceptó ${left} más.`,
  mayBeCountdown: (used: number, left: number, shown: number) =>
    `Tras el intento número ${used} quedan ${left}. El programa muestra ${shown}, y hilo no sabe qué cuenta ese número.`,
  noScore: (attempts: number) => `La partida se ganó en el intento ${attempts}, y no se imprimió ningún puntaje.`,
  unlabelled: (score: number) =>
    `Ninguna palabra que hilo conozca nombra un puntaje. Tomó ${score} por tal, porque ese número cambia con los intentos.`,
  slowerScoresMore: (slow: number, slowScore: number, fast: number, fastScore: number) =>
    `Ganar en el intento ${slow} da ${slowScore}, más que los ${fastScore} de ganar en el intento ${fast}.`,
  sameScore: (fast: number, slow: number, score: number) =>
    `Ganar en el intento ${fast} y ganar en el intento ${slow} dan lo mismo: ${score}.`,
  secretNotReported: (secret: number) => `El secreto era ${secret}, y el final de la partida no lo muestra.`,
  lossReportedAsWin: "La partida se perdió, pero su informe anuncia una victoria.",
  resultUnread: "Una partida perdida termina con el mismo informe que una ganada, con palabras que hilo no conoce.",
  givesUp: (limit: number) => `La partida terminó tras ${limit} intentos fallidos. Debe seguir hasta el acierto.`,
  notWarned: (outside: number, inside: number) =>
    `El intento ${outside} está fuera del rango, pero recibe la misma respuesta que ${inside}.`,
  warnedInside: (guess: number) => `El intento ${guess} está dentro del rango, pero recibe el aviso.`,
  endsAfterWarning: (guess: number) => `Tras el intento ${guess}, el juego no continúa.`,
  noBounds: "El programa no pregunta el rango antes del primer intento.",
  boundsUnplayable: (low: number, top: number) =>
    `Con el rango de ${low} a ${top}, ningún intento dentro de él encuentra el secreto.`,
  notClose: (secret: number, guess: number) =>
    `El secreto era ${secret}, así que el intento ${guess} estaba muy cerca. El programa no lo dijo.`,
  closeTooFar: (secret: number, guess: number) =>
    `El secreto era ${secret}, así que el intento ${guess} estaba a ${Math.abs(secret - guess)}. El programa dijo que estaba cerca.`,
  rightIsClose: (secret: number) => `El intento ${secret} era exacto, pero el programa dijo que estaba cerca.`,
  nearGuessesAreFree: (limit: number) => `Tras ${limit} intentos fallidos, todos muy cerca, el programa pidió otro.`,
  noOfferAfterWin: "Tras una victoria, el programa no ofrece otra ronda.",
  noOfferAfterLoss: "Tras una derrota, el programa no ofrece otra ronda.",
  noSecondOffer: "Tras la segunda ronda, el programa no ofrece otra.",
  noDoesNotEnd: 'La respuesta "n" no termina el programa.',
  yesDoesNotStart: 'La respuesta "y" no empieza una ronda nueva.',
  sameSecret: (secret: number) => `La ronda siguiente tiene el mismo secreto que la anterior, ${secret}.`,
  sameSeed:
    "La segunda ronda arranca el generador con la misma semilla que la primera, así que genera el mismo secreto.",
  roundHasNoAttempts: "La segunda ronda termina antes de juzgar ningún intento.",
  winCalledLoss: "La partida se ganó, pero el programa dice también que se perdió.",
  lost: (question: string) =>
    `hilo no pudo pasar de esta pregunta, así que no da nota: "${question}". Probó las opciones mostradas, números, palabras y Enter. Juega el programa a mano.`,
  neverCameUp: (value: number, games: number, first: number, last: number) =>
    `El secreto nunca fue ${value} en ${games} partidas. Todo número de ${first} a ${last} debe poder salir.`,
  passedOver: (value: number, first: number, last: number) =>
    `El número aleatorio que debería dar el secreto ${value} da otro. Todo número de ${first} a ${last} debe poder salir.`,
  drawReturnsNothing: "La función que genera el secreto no devuelve ningún número.",
  endsSaying: (said: string) => `El programa terminó sin esperar un intento. Sus últimas palabras fueron: ${said}`,
  skipsTheGame: (secret: number) => `Cuando el secreto es ${secret}, el programa nunca lee un intento.`,
  cannotBeSeen: "El juego no avanza lo suficiente para ver esto.",
  laterRound: "Esto solo se ve al jugar otra vez.",
  atLevel: (level: number) => `Esto se ve en el nivel ${level}.`,
};

export const refereeUsage = {
  badValue: (name: string, value: string) => `"${value}" no es un valor que acepte --${name}; play --help los enumera.`,
  secretOutside: (secret: number, first: number, last: number) =>
    `El secreto ${secret} no está en el rango de este juego, de ${first} a ${last}.`,
  cannotSteer: (secret: number) =>
    `El secreto de este programa no se puede fijar en ${secret}: es fijo, o sale de un generador o un rango que hilo no puede dirigir. Juega sin --secret.`,
};
