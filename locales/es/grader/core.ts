export const checks = {
  blocked: (by: string) => `Esto aún no se puede comprobar. Arregla primero ${by}.`,
  hidden: "Esta prueba está oculta, así que solo se muestra su resultado.",
};

export const phases = {
  unknown: (asked: string, course: string, known: string) =>
    `El curso ${course} no tiene la fase "${asked}"; sus fases son ${known}.`,
  backwards: (asked: string) => `Las fases "${asked}" están al revés; pon primero la anterior.`,
};

export const errors = {
  curlyQuotes:
    'El código tiene comillas tipográficas, como las de un procesador de textos. Vuelve a escribirlas rectas: ".',
  missingSemicolon:
    "Una instrucción no está terminada. Busca un ; que falte o un descuido justo antes del lugar indicado, a menudo al final de la línea anterior.",
  missingBrace:
    "El archivo termina con un bloque aún abierto. Cada { necesita su }; una sangría ordenada muestra cuál falta.",
  openString:
    "Un texto empieza con comillas y no termina, o contiene un carácter que no va ahí. Revisa las comillas de esa línea.",
  missingBracket: "Un paréntesis se abre y no se cierra. Cuenta los paréntesis de esa línea.",
  strayElse:
    "Este else no tiene un if justo antes. Busca un ; tras la condición del if, o unas { } que falten alrededor de sus instrucciones.",
  missingHeader: (name: string) =>
    `Aquí no hay ninguna cabecera llamada ${name}. Revisa cómo se escribe. Si es tuya, entrégala también; una cabecera de C++ necesita un archivo que termine en .cpp.`,
  noMain:
    "El programa no tiene una función llamada main, que es por donde empieza. Revisa cómo se escribe, todo en minúsculas.",
  undefinedFunction: (name: string) =>
    `El programa llama a ${name}, pero ninguna función se llama exactamente así. Revisa sus letras y sus mayúsculas.`,
  browserOnly: (name: string) =>
    `${name} es de las páginas web, y este programa se ejecuta en una terminal. Lee con node:readline e imprime con console.log.`,
  unknownName: (name: string) =>
    `El nombre ${name} se usa donde no existe. Revisa sus letras y sus mayúsculas, y que esté declarado o importado antes de esta línea y no dentro de otro bloque.`,
  undeclaredFunction: (name: string) =>
    `Se llama a ${name} antes de que el compilador la conozca. Añade el #include que necesita, o pon tu función antes de esta línea.`,
  outOfMemory: "El programa pidió más memoria de la permitida. Busca un bucle que añada a una lista y no termine.",
  streamArrows: "Las flechas apuntan al revés. El texto sale con cout << y entra con cin >>.",
  scanfAddress: 'scanf necesita saber dónde poner el número. Pon & delante de la variable: scanf("%d", &value).',
  assignmentInCondition: "Un = guarda un valor, y dos comparan. Una condición casi siempre necesita ==.",
  uninitialised: (name: string) =>
    `${name} se lee antes de tener un valor, así que contiene basura. Dale un valor inicial al declararla.`,
  unusedVariable: (name: string) => `${name} se declara y nunca se usa. Úsala o quítala.`,
  indentation:
    "Python usa los espacios al principio de una línea para saber en qué bloque está. Alinéala con sus vecinas, con cuatro espacios por nivel.",
  missingColon: "Una línea que empieza por if, elif, else, while, for o def debe terminar en dos puntos.",
  textAndNumber:
    "Lo que una persona escribe llega como texto, y el texto no se puede comparar con un número. Conviértelo antes en número.",
  joinTextAndNumber: 'Un texto y un número no se pueden unir con +. Usa una f-string: f"You have {count}".',
  notANumber: "El programa intentó convertir un texto en número, y el texto no era un número.",
  hiddenModule: (name: string) =>
    `Tu archivo ${name}.py se llama igual que el módulo ${name}, así que Python importa tu archivo en su lugar. Cámbiale el nombre.`,
  requireInModule: "Este archivo es un módulo ES, donde require no existe. Usa import.",
  callbackCalled:
    "setTimeout necesita la función misma, no el resultado de llamarla. Quita los () tras su nombre, o pon () => delante.",
  endOfInput: "El programa pidió una línea cuando la entrada ya había terminado.",
  noValueYet:
    "Una variable se lee antes de que su función le haya dado un valor. Sigue esta partida por la función: ¿qué línea debía dárselo, y llegó a ejecutarse?",
  constantChanged: "Se da un valor nuevo a una constante. Lo que cambia debe declararse como variable.",
  readlineClosed: "El programa pregunta después de cerrar readline. Ciérralo una sola vez, cuando termine el juego.",
  endlessRecursion: "Una función se llama a sí misma sin parar.",
  segmentationFault:
    "El programa tocó memoria que no es suya. Las causas habituales son un & que falta en scanf, y %s donde iba %d.",
  divisionByZero:
    "El programa dividió entre cero, o calculó un resto entre cero. Revisa el número a la derecha de / o %.",
  otherKeyboard:
    "El código tiene un signo que no es de programación, como ¿ o un punto y coma de otro alfabeto. Bórralo y escribe el signo simple.",
  needsCs50: (name: string) =>
    `${name} no forma parte de C. Viene de la biblioteca de CS50, y necesita #include <cs50.h> al principio del archivo.`,
  elseWithCondition: "Un else no lleva condición: recoge todo lo demás. Para comprobar algo más, escribe else if.",
  elseWithConditionInPython: "Un else no lleva condición: recoge todo lo demás. Para comprobar algo más, escribe elif.",
  elseIf: "En Python, else if es una sola palabra: elif.",
  defineWithSign:
    "Un #define es un nombre y un valor, sin = y sin ; porque todo lo que sigue al nombre se copia en el código.",
  singleQuotes: "Las comillas simples contienen un solo carácter. Un texto necesita comillas dobles.",
  wrongFormat: (format: string) =>
    `El ${format} del formato no corresponde al valor que lo acompaña. Un entero necesita %d, un decimal %f y un texto %s.`,
  formatWithoutValue: "El formato tiene un % sin valor que lo acompañe. Cada uno necesita el suyo, tras una coma.",
  noEffect: "Esta instrucción no tiene efecto: calcula algo y no guarda nada. Un = guarda un valor, y == solo compara.",
  valueUnused: "Esta línea calcula un valor y lo descarta. Guárdalo en una variable, o devuélvelo.",
  noReturn: "Esta función promete un valor, pero puede llegar a su final sin un return.",
  unguarded:
    "El código parece depender de esta condición, pero se ejecuta siempre. Busca un ; tras la condición, o unas { } que falten.",
  notAwaited: "Esto es la promesa de un valor, no el valor. Necesita un await.",
  isWithLiteral: "is pregunta si dos cosas son el mismo objeto. Para comparar valores, usa ==.",
};

export const java = {
  noJdk:
    'Java necesita un JDK, versión 17 o posterior, que no se encontró o no funciona; instálalo con "sudo apt install default-jdk-headless" en Linux o desde adoptium.net, o indica su carpeta en JAVA_HOME.',
  opensWindow:
    "El programa abre una ventana, y hilo solo juega en la terminal, así que aún no hay nota. Lee con un Scanner e imprime con System.out, o pide a tu docente que lo califique a mano.",
  missingImport: (name: string) =>
    `Java no conoce la clase ${name}. Revisa sus mayúsculas e impórtala al principio del archivo, como en: import java.util.Scanner;`,
  unknownPackage: (name: string) =>
    `Aquí no hay nada llamado ${name}. Revisa las letras y las mayúsculas: System lleva S mayúscula, y Scanner y Random están en java.util.`,
  needsStatic: (name: string) =>
    `${name} pertenece a un objeto, y main se ejecuta sin ninguno. Pon static delante de su declaración.`,
  lossyConversion:
    "Un número que puede tener decimales, o ser muy grande, se guarda en un tipo más pequeño. Convierte toda la operación, entre paréntesis: (int) (Math.random() * 10).",
  wrongType: (type: string) =>
    `Hay un valor de otro tipo donde Java necesita uno de tipo ${type}. Revisa la declaración y lo que devuelve el método.`,
  textComparedWithNumber:
    "Un texto no se puede comparar con un número, ni con < o >. Conviértelo en número con Integer.parseInt, o compara dos textos con equals.",
  noValueYet: (name: string) => `${name} puede leerse antes de tener un valor. Dale un valor inicial al declararla.`,
  declaredTwice: (name: string) =>
    `${name} se declara dos veces. Para cambiar una variable que ya existe, omite el tipo delante de su nombre.`,
  missingReturn: "El método promete un valor, y uno de sus caminos termina sin dar ninguno. Termínalo con un return.",
  unreachable: "Esta línea nunca puede ejecutarse. Busca justo encima un return, un break o un bucle que no termina.",
  uncheckedCall: (name: string) =>
    `Esta llamada puede lanzar ${name}. Ponla en un try con catch, o añade "throws ${name}" a la primera línea de su método.`,
  wrongArguments:
    "Los valores de esta llamada no son los que recibe el método. Revisa su cantidad, su orden y sus tipos.",
  misplacedCode:
    "Este código no está donde Java lo espera. Las instrucciones van dentro de un método, y los métodos dentro de una clase: busca encima una { o } que sobre o falte.",
  notAStatement:
    "Esta línea calcula un valor y no hace nada con él. Busca un = o unos () que falten, o un ; fuera de lugar.",
  textInSingleQuotes: "Las comillas simples contienen exactamente un carácter. Un texto necesita comillas dobles.",
  emptyIf: "El ; justo tras la condición termina el if, así que las líneas de debajo se ejecutan siempre. Quita ese ;.",
  fallsThrough: "El case anterior continúa en este. Termínalo con break.",
  closedScanner: (place: string) =>
    `El Scanner se cerró en ${place}. Eso cierra el teclado para todos los Scanner, y ya no se puede leer más. Crea un solo Scanner, y ciérralo solo cuando termine el juego.`,
  usedAfterClosing:
    "El programa lee de un Scanner después de cerrarlo. Ciérralo una sola vez, cuando termine el juego.",
  leftoverLine:
    "El programa intentó convertir una línea vacía en número. Tras nextInt, el resto de esa línea sigue esperando: llama una vez a nextLine para descartarlo.",
  nullValue: "Una variable se usa antes de contener un objeto. Dale uno con new.",
  outOfBounds:
    "El programa pidió una posición más allá del final de un arreglo, una lista o un texto. La primera posición es 0.",
  emptyRange: "El programa pidió un número aleatorio de un rango vacío. Revisa los valores que recibe nextInt.",
  wrongFormat:
    "Un % de printf no corresponde a su valor. Usa %d para un int, %f para un double, %s para texto y %% para %.",
};

export const machine = {
  endedByMachine: (what: string, reason: string) =>
    `Esta máquina detuvo ${what} (${reason}), así que aún no hay nota. Vuelve a calificarlo.`,
  programEndedByMachine: (reason: string) =>
    `Esta máquina detuvo el programa (${reason}), así que aún no hay nota. Vuelve a calificarlo.`,
  tooBusy:
    "Esta máquina estaba demasiado ocupada para ejecutar el programa, así que aún no hay nota. Vuelve a calificarlo.",
  tooLittleMemory: (roomMb: number, capMb: number) =>
    `Esta máquina agotó sus ${roomMb} MB de memoria, menos que los ${capMb} MB que puede usar un programa, así que aún no hay nota: dale más, o baja memoryMb en hilo.config.json.`,
  diskFull: (place: string) =>
    `El disco está lleno${place}, así que hilo no pudo seguir: libera espacio y vuelve a intentarlo.`,
  overloaded: (code: string) =>
    `Esta máquina se quedó sin memoria o sin archivos abiertos (${code}): vuelve a intentarlo con un --jobs menor.`,
  mayNotRead: (path: string) => `No tienes permiso para leer ${path}: pide a su dueño que lo abra con chmod -R a+rX.`,
  mayNotWrite: (path: string) =>
    `No tienes permiso para escribir en ${path}: elige otro lugar, o cambia sus permisos con chmod.`,
  mayNotOpen: (path: string) =>
    `No tienes permiso para abrir ${path}: cambia sus permisos, o los de su carpeta, con chmod.`,
  outputLost: (code: string) =>
    `hilo no pudo escribir su salida (${code}), que está incompleta: libera espacio en el disco, o envíala a otro lugar.`,
  cannotStart: (detail: string) => `El programa no pudo arrancar en esta máquina, así que no hay nota. ${detail}`,
};

export const program = {
  doesNotBuild:
    "El programa no compila, así que no se pudo jugar. Corrige el primer error; los demás suelen venir de él.",
  buildTooSlow:
    "La compilación del programa tardó demasiado y se detuvo, así que aún no hay nota. Tu docente puede subir buildCpuMs en hilo.config.json.",
  python2:
    'Esto es Python 2, y el curso usa Python 3. Escribe print("…") con paréntesis, e input en lugar de raw_input.',
  needsNewerTool: (feature: string, needed: string, installed: string) =>
    `El programa usa ${feature}, que necesita ${needed} o posterior, y esta máquina tiene ${installed}, así que aún no hay nota. Califícalo con una versión más nueva, o escribe esa parte de una forma más antigua.`,
  missingPackage: (name: string) =>
    `El programa importa el paquete "${name}", que no está aquí, así que aún no hay nota. Revisa su nombre o prescinde de él; tu docente puede proporcionarlo con "packages" en hilo.config.json.`,
  fault: (detail: string) => `hilo tuvo un fallo propio, así que no hay nota. Por favor, comunícalo: ${detail}`,
};

export const transcript = {
  slashN: "El programa imprime /n. El salto de línea se escribe con barra invertida: \\n.",
  answerInPrompt:
    "La pregunta incluye la respuesta del ejemplo. Eso lo escribe quien juega, así que el programa no debe imprimirlo.",
  missing: "Falta una línea que el juego debería imprimir.",
  outOfOrder: "Una línea se imprime demasiado pronto, o no tantas veces como debería.",
  different: "Una línea no es exactamente la pedida. Las mayúsculas, la puntuación y los números cuentan.",
  spacing: "Los espacios son distintos. Aquí · es un espacio, → un tabulador y ⏎ el final de una línea.",
  blankLineMissing: "Falta una línea vacía antes de esta.",
  extra: "Esta línea sobra, y --strict no admite nada de más.",
  lines: {
    missing: (number: number) => `Falta la línea ${number} de la salida.`,
    extra: (number: number) => `La línea ${number} de la salida sobra. Imprime solo lo que pide la lección.`,
    different: (number: number) => `La línea ${number} de la salida no es la pedida.`,
    spacing: (number: number) =>
      `La línea ${number} de la salida tiene otros espacios. Aquí · es un espacio y → un tabulador.`,
    ending: (number: number) => `La línea ${number} de la salida termina mal. Aquí ⏎ es el final de una línea, \\n.`,
  },
};

export const tools = {
  noCompiler: (language: string, command: string) =>
    `${language} necesita el compilador "${command}", que no se encontró o no funciona; instálalo con "sudo apt install build-essential" en Linux o "xcode-select --install" en macOS.`,
  needsWsl: (language: string) =>
    `${language} no se puede calificar directamente en Windows; ejecuta "wsl --install" y usa hilo dentro de WSL.`,
  brokenCompiler: (command: string, output: string) =>
    `El compilador "${command}" no puede compilar un programa que se sabe correcto, así que no hay nota: ${output}`,
  noPython:
    'Python necesita "python3" (3.9 o posterior), que no se encontró o no funciona; instálalo con "sudo apt install python3" en Linux o desde python.org.',
  missingLibrary: (header: string) =>
    `El programa incluye ${header}, de una biblioteca que esta máquina no tiene, así que aún no hay nota. Instala la biblioteca, o prescinde de ella.`,
  incompleteInstall: (name: string) => `A esta copia de hilo le falta el paquete ${name}; vuelve a instalar hilo.`,
};

export const lineHints = {
  look: (line: number, file: string) => `Mira la línea ${line} de ${file}.`,
  proved:
    "Con este único cambio, una copia de tu programa pasó la prueba. El - marca lo que se quita, y el + lo que se pone:",
  atLine: (line: number) => `Línea ${line}:`,
  questions: {
    address: "¿Necesita esta llamada el valor de la variable, o el lugar donde se guarda?",
    arithmetic: "Calcula esta línea a mano, con números pequeños. ¿Da el resultado que querías?",
    await: "¿Espera aquí el programa la respuesta, o sigue sin ella?",
    braces: "¿Qué líneas van juntas aquí? ¿Dicen las llaves lo mismo que la sangría?",
    brackets: "¿Qué parte de esta línea se calcula primero? ¿Agrupan los paréntesis lo que querías?",
    branches: "Repasa cada rama. ¿Cuándo se ejecuta, y es ese el momento adecuado para lo que hace?",
    character: "Mira de cerca cada signo de esta línea. ¿Es el signo simple, escrito en un editor de código?",
    comparison:
      "Prueba la comparación a mano: con el lado izquierdo menor, luego mayor y luego igual. ¿Se cumple justo cuando debe?",
    constant: "¿Cambia este valor más adelante? ¿Lo permite su declaración?",
    conversion: "¿Qué clase de valor es este: texto, entero o decimal? ¿Cuál necesita el código que sigue?",
    equals: "¿Debe esta línea guardar un valor, o comparar dos? ¿Qué hace en realidad?",
    extra: "¿Qué hace esta línea cada vez que se ejecuta? ¿Qué pasaría sin ella?",
    "first-value": "¿Qué contiene esta variable antes de que se guarde algo en ella?",
    format: "Lee el formato trozo a trozo. ¿Corresponde cada uno al valor que lo acompaña?",
    function: "¿Qué da exactamente esta línea, como mínimo y como máximo? ¿Es lo que necesitas?",
    hidden: "¿Cambia esta línea la variable que ya tienes, o crea otra con el mismo nombre?",
    import: "¿De dónde viene el nombre que se usa aquí? ¿Lo ha dicho el programa?",
    indentation: "¿En qué bloque debe estar esta línea? ¿Empieza en la misma columna que el resto de ese bloque?",
    keyword: "Lee la palabra clave de esta línea. ¿Elige, repite o sale como querías?",
    logic:
      "Di la condición en voz alta. Haz cada parte verdadera y falsa por turnos: ¿se cumple el conjunto justo cuando debe?",
    missing:
      "Por aquí debería ocurrir algo, y ninguna línea lo hace. ¿Qué tiene que cambiar para que el programa siga bien?",
    number: "¿De dónde sale cada número de esta línea? Compáralos con la tarea.",
    "off-by-one": "Calcula el valor más bajo y el más alto que puede dar esto. ¿Están bien los dos extremos?",
    order: "¿Qué valor va primero aquí, y cuál después? ¿Es ese el orden en que se necesitan?",
    place: "¿Cuándo se ejecuta esta línea, y cuántas veces? ¿Es cuando debe?",
    punctuation: "Lee esta línea signo a signo. ¿Se cierra todo lo que se abre, y termina la línea como debe?",
    quotes: "¿Es esto un carácter, o un texto? ¿Qué comillas necesita?",
    return: "Esta línea calcula un valor. ¿Cómo le llega a quien llamó a la función?",
    semicolon: "¿Qué termina cada punto y coma de esta línea? ¿Debe terminar ahí?",
    spelling: "Compara cada nombre de esta línea con el lugar del que viene, letra por letra.",
    template: "¿Mostrará este texto el valor de la variable, o su nombre?",
    unreachable: "¿Qué pasa cuando se ejecuta esta línea? ¿Les llega alguna vez el turno a las de debajo?",
    value: "Di qué significa este valor en este punto del programa. ¿Es cierto ya?",
    variable: "¿Qué contiene en ese momento cada variable de esta línea? ¿Es cada una la que querías?",
    wording: "Compara este texto con el de la lección, letra por letra.",
  },
};
