export const simpleCourse = {
  title: (list: string) => `juega la partida de ejemplo "${list}"`,
  hints: [
    "Lee la partida desde arriba y busca la primera línea que no sea como describe la lección.",
    "Calcula a mano cómo debería ser esa línea. Luego busca la parte de tu código que la imprime.",
  ],
  crashed: (reason: string) => `Tu programa falló (${reason}).`,
  stuck: "Tu programa siguió ejecutándose sin pedir datos ni terminar.",
  endless: "Tu programa imprimió sin parar.",
  readsOn: "Tu programa no respondió después de escribirse una línea. Se quedó esperando otra.",
  neverEnds: "Tu programa dejó de preguntar, pero no terminó.",
  stillWaiting: "La partida termina aquí, pero tu programa seguía esperando datos.",
  didNothing: "Tu programa terminó sin imprimir ni leer nada.",
  endedBefore: (line: string) => `Tu programa terminó demasiado pronto. Debía seguir y leer "${line}".`,
  endedEarly: "Tu programa terminó demasiado pronto. Debía esperar más datos.",
  strayLine: "Tu programa imprimió una línea que no va en este punto de la partida.",
  negated: "Una línea dice lo contrario de lo que debería.",
  onErrorStream:
    "Algunas líneas fueron a la salida de errores (stderr), donde el corrector no sabe cuándo se imprimieron. Una persona debería revisarlas.",
  wrongFigures: "Una línea tiene más o menos números o símbolos de los que debería.",
  neverPrinted: "Todas las partidas tienen una línea como esta, pero tu programa nunca la imprimió.",
  unsteered:
    "El corrector no puede fijar los números aleatorios de este programa, así que solo comprobó las líneas comunes a todas las partidas. Una persona debería revisar el resto.",
  lucky: "Tu programa acierta aquí solo por suerte. Con otros restos en la memoria, ocurrió esto.",
  splitWord: "Una palabra tiene dentro un espacio o un salto de línea.",
  overruled: "Se imprime la respuesta correcta, pero una línea posterior da otra.",
  wrongStream: "Esta línea fue a la salida de errores (stderr). Su sitio es la salida normal del programa.",
  exitCode: (given: number, wanted: number) =>
    `Tu programa terminó con el código de salida ${given}. Debe terminar con ${wanted}.`,
  test: {
    title: (list: string) => `pasa la prueba "${list}"`,
    hints: [
      "Calcula a mano qué debería dar esta entrada, y busca el primer lugar en que tu programa difiere.",
      "Busca la parte de tu código que produce esa línea, y síguela paso a paso con esta entrada.",
    ],
  },
  file: {
    missing: (path: string) => `Tu programa no escribió el archivo ${path}.`,
    unwanted: (path: string) => `No debería existir el archivo ${path} tras esta ejecución, pero tu programa lo dejó.`,
    differs: (path: string) => `Una línea del archivo ${path} no es como debería.`,
    otherBytes: (path: string, offset: number) =>
      `El archivo ${path} difiere tras sus primeros ${offset} bytes. Los bytes siguientes se muestran en hexadecimal.`,
  },
  call: {
    title: (names: string) => `la función ${names} hace lo que pide la lección`,
    hints: [
      "Calcula a mano qué debería dar esta llamada. Luego sigue tu función paso a paso con los mismos valores.",
      "Piensa en los casos límite: una lista vacía, un solo elemento, valores iguales, el cero y los negativos.",
    ],
    missing: (name: string) => `Tu programa no tiene ninguna función llamada ${name}.`,
    outOfReach: (name: string) =>
      `La función ${name} está dentro de una clase o de otra función, donde no se la puede llamar.`,
    otherParameters: (name: string, takes: string, returns: string) =>
      `No se pudo llamar a la función ${name}. Debe recibir (${takes}) y devolver ${returns}.`,
    neverReturned: (call: string) => `${call} terminó todo el programa. Debe volver con return.`,
    otherValue: (call: string, given: string, wanted: string) => `${call} devolvió ${given}. Debe devolver ${wanted}.`,
    noValue: (call: string) => `${call} no devolvió nada.`,
    raisesNo: (call: string, name: string) => `${call} debe lanzar ${name}.`,
    raisesNone: (call: string) => `${call} debe lanzar un error.`,
    otherArgument: (call: string, number: number) => `${call} no dejó el valor correcto en el argumento ${number}.`,
    changedArgument: (call: string, number: number) =>
      `${call} cambió el argumento ${number}, que debe dejar como está.`,
  },
  warnings: {
    title: "compila sin advertencias",
    hints: ["Lee la primera advertencia y ve a la línea que indica. Corrige esa y vuelve a compilar."],
    found: "Tu programa compila, pero con advertencias.",
  },
  noSuchGame: (name: string, known: string) => `Este curso no tiene la partida "${name}". Sus partidas son ${known}.`,
  notADraw: (word: string) => `"${word}" no es un sorteo. Escribe 3/6 para el tercero de seis resultados.`,
  seeded: {
    title: "los números aleatorios cambian de una ejecución a otra",
    hints: [
      "Ejecuta tu programa dos veces, con unos segundos de diferencia. ¿Son los mismos números?",
      "C y C++ necesitan srand(time(NULL)) una vez, al principio de main. Los demás lenguajes no necesitan semilla.",
    ],
    none: "Tu programa imprimió lo mismo en todas las ejecuciones.",
    constant: "Tu programa genera los mismos números cada vez que se ejecuta.",
    again: "Tu programa vuelve a generar el mismo número dentro de una partida.",
  },
};

export const simpleCourseDiagnoses = {
  "endless-loop": {
    cause: "La condición de un bucle nunca se hace falsa.",
    next: "Comprueba que cada vuelta del bucle cambia la variable que mira su condición.",
  },
  "endless-output": {
    cause: "Un bucle que imprime no se detiene nunca, ni espera datos.",
    next: "Comprueba que cada vuelta del bucle lee datos o cambia la variable que mira su condición.",
  },
  "reads-past-line": {
    cause: "Un espacio o un \\n al final del formato de scanf le hace esperar la línea siguiente.",
    next: 'Termina el formato en su última conversión, como en scanf("%d", &number).',
  },
  "input-left-open": {
    cause: "Node mantiene un programa en marcha mientras su entrada está abierta.",
    next: "Llama a close() en la interfaz de readline cuando termine el juego.",
  },
  "outcomes-swapped": {
    cause: "El juego funciona, pero da a los números aleatorios otros significados que la lección.",
    next: "Lee en la lección qué representa cada número, y usa el mismo orden.",
  },
  uninitialised: {
    cause:
      "Una variable está sin inicializar: se lee antes de recibir un valor, así que contiene lo que hubiera en la memoria.",
    next: "Da a cada variable un valor inicial al declararla, como en int sum = 0; y termina cada cadena con '\\0'.",
  },
  "other-parameters": {
    cause: "Sus parámetros o el tipo que devuelve no son los que pide la lección.",
    next: "Compara su primera línea con la lección. En C un arreglo es un puntero seguido de una longitud, y en C++ un vector. Un float es un double.",
  },
  "prints-its-value": {
    cause: "Imprime su resultado, así que el código que la llama no recibe nada.",
    next: "Entrega el resultado con return, y deja que imprima quien la llama.",
  },
  "not-random": {
    cause: "Sus números están escritos en el código, o salen de un generador con semilla fija.",
    next: "Obtén cada número del generador aleatorio de tu lenguaje.",
  },
  "constant-seed": {
    cause: "El generador parte siempre de la misma semilla.",
    next: "Dale una semilla del reloj antes del primer número, como hace srand(time(NULL)). En Python, quita la semilla.",
  },
  "seeded-again": {
    cause: "Vuelve a dar la semilla antes de que el reloj avance, y eso repite los mismos números.",
    next: "Da la semilla una sola vez, al principio del programa.",
  },
};

export const submission = {
  noSuchPath: (path: string) => `No hay ningún archivo ni carpeta en ${path}.`,
  tooManyFiles: (path: string, most: number) =>
    `${path} contiene más de ${most} archivos o carpetas, demasiados para una entrega.`,
  tooDeep: (path: string, most: number) =>
    `${path} tiene carpetas a más de ${most} niveles, demasiados para una entrega.`,
  tooMuch: (path: string, megabytes: number) => `${path} contiene más de ${megabytes} MB, demasiado para una entrega.`,
  noProgram: (file: string) =>
    `No se encontró ningún programa. Entrega un archivo como ${file}.c, .cpp, .ts, .js, .py o .java.`,
  document: (path: string) =>
    `${path} es un archivo de Word, un PDF u otro documento con formato, no un programa. Pega el código en un editor de código y guárdalo como texto plano.`,
  utf16: (path: string) =>
    `${path} está guardado como UTF-16 ("Unicode" en el Bloc de notas), que los compiladores no leen. Guárdalo de nuevo como UTF-8.`,
  notText: (path: string) => `${path} no es un archivo de texto. Entrega el código fuente, no el programa compilado.`,
  tooLarge: (path: string, kilobytes: number) =>
    `${path} ocupa más de ${kilobytes} KB, más de lo que hilo lee, así que aún no hay nota. Quita lo que el programa no necesite.`,
  unknownLanguage: (path: string, language: string, known: string) =>
    `${path} está escrito en ${language}, que hilo no puede ejecutar, así que aún no hay nota. Califica ${known}.`,
  damagedNotebook: (path: string) =>
    `${path} no se puede leer como cuaderno de Jupyter, así que aún no hay nota. Guárdalo de nuevo desde Jupyter, o expórtalo como archivo .py.`,
  ambiguous: (paths: string) =>
    `Más de un archivo podría ser el programa: ${paths}. Califica uno por su nombre, o quita los demás.`,
  noSuchChoice: (path: string) => `El archivo elegido para calificar, ${path}, no es un programa de esta entrega.`,
};
