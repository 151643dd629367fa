export const loopFound = {
  notAnswered: (guess: number, attempt: number) =>
    `El número ${guess}, en el intento ${attempt}, no recibió respuesta.`,
};

export const functionsFound = {
  noFunction: (signature: string) => `No existe la función ${signature}.`,
  otherParameters: (signature: string) => `La función existe, pero no se puede llamar como ${signature}.`,
  outOfReach: (name: string) => `${name} está dentro de una clase o de otra función, donde hilo no puede llamarla.`,
  needsMain: (call: string) =>
    `${call} funciona en el juego, pero hilo no puede llamarla por separado: necesita lo que prepara main.`,
  didNotReturn: (call: string) => `${call} no regresó.`,
  doesNotAsk: (call: string) => `${call} regresó sin preguntar el nivel.`,
  returns: (call: string, value: number, wanted: number) => `${call} devolvió ${value}. Debe devolver ${wanted}.`,
  returnsNoNumber: (call: string, wanted: number) => `${call} no devolvió ningún número. Debe devolver ${wanted}.`,
  valueNotReported: (call: string, value: number) => `${call} no muestra en su lugar el ${value} que recibió.`,
  wonIgnored: (call: string) => `${call} no muestra el resultado que indica su último argumento.`,
  neverCalled: (name: string) => `${name} está escrita, pero el juego nunca la llama.`,
};

export const functionsCauses = {
  "function-missing": {
    cause: "La función aún no está escrita, o su nombre se escribe de otra manera.",
    next: "Escríbela con este nombre exacto, fuera de cualquier otra función.",
  },
  "function-parameters-differ": {
    cause: "La función recibe parámetros distintos de los de la lección.",
    next: "Dale los mismos parámetros, en el mismo orden.",
  },
  "signs-reversed": {
    cause: "Los resultados para un intento bajo y uno alto están intercambiados, o lo están los dos parámetros.",
    next: "El intento va primero. Devuelve -1 si es menor que el número, y 1 si es mayor.",
  },
  "returns-the-difference": {
    cause: "La función devuelve por cuánto falla el intento.",
    next: "Devuelve solo -1, 0 o 1.",
  },
  "returns-the-choice": {
    cause: "La función devuelve el número que se escribió.",
    next: "Convierte la opción en el tope de su rango, y devuelve eso.",
  },
  "function-never-called": {
    cause: "El juego hace este trabajo con sus propias líneas, o no lo hace.",
    next: "Llama a la función donde el juego la necesita, y borra las líneas a las que sustituye.",
  },
};

export const thinkingFound = {
  noConstant: (secret: number) => `El secreto es ${secret}, pero no está en ninguna constante con nombre.`,
  constantIgnored: (secret: number, fresh: number) =>
    `En una copia con la constante cambiada de ${secret} a ${fresh}, el juego no usa el secreto nuevo en todas partes.`,
  noRecording: 'No hay ningún archivo llamado "typescript" junto al programa.',
  noBuildRecorded: "La grabación no muestra la compilación del programa.",
  tooFewGames: (games: number) => `La grabación debe mostrar dos partidas o más. Muestra ${games}.`,
};

export const thinkingCauses = {
  "secret-not-defined": {
    cause: "El secreto es un simple número o una variable. Esta tarea pide un #define.",
    next: "Dale nombre con #define antes de main, y usa el nombre en todas partes.",
  },
  "secret-not-named": {
    cause: "El secreto es un simple número, o una variable que podría cambiar.",
    next: "Dale nombre una vez como constante, y usa el nombre en todas partes.",
  },
  "secret-written-twice": {
    cause: "El número sigue escrito en algún lugar, en vez de su nombre.",
    next: "Busca el secreto en tu programa. Debe aparecer una sola vez.",
  },
};
