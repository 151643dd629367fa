export const site = {
  skip: "Saltar al editor",
  views: "Vista",
  code: "Código",
  console: "Consola",
  language: "Lenguaje de programación",
  locale: "Idioma de la página",
  welcome: "Elige un lenguaje y empieza",
  welcomeNote:
    "En esta página escribes, ejecutas y compruebas tu programa. No hay nada que instalar, ni hace falta una cuenta.",
  download: (megabytes: number) => `${megabytes} MB, se descargan una vez`,
  needsCommandLine: "Necesita la línea de comandos de hilo",
  loading: (name: string) => `Preparando ${name}. Mientras tanto puedes leer la lección.`,
  downloadFailed: "No se pudo descargar una parte del curso. Revisa tu conexión.",
  tryAgain: "Reintentar",
  commandsNote:
    "Esta página revisa tu programa mientras escribes, y Ejecutar lo pone en marcha. No necesitas ninguno de los comandos que nombran las lecciones.",
  editor: (file: string) => `Editor de ${file}. Para salir de él con el teclado, pulsa Escape y luego Tab.`,
  saved: "Guardado en este navegador",
  unsaved: "Sin guardar",
  storageRefused:
    "Este navegador se niega a guardar tu trabajo, así que se perderá al cerrar la página. Usa Entregar para conservar una copia.",
  run: "Ejecutar",
  stop: "Detener",
  stopped: "[Detenido.]",
  building: "Compilando…",
  consoleEmpty: "Pulsa Ejecutar para jugar aquí con tu programa.",
  yourInput: "Tu respuesta al programa",
  endInput: "Terminar la entrada",
  replay: "Repetir esta partida",
  stepThrough: "Ver paso a paso",
  stepBack: "Atrás",
  stepOn: "Línea siguiente",
  stepToInput: "Hasta después de la próxima entrada",
  hint: "Pista",
  anotherHint: "Otra pista",
  example: "Ejemplo resuelto",
  goToLine: (line: number) => `Ir a la línea ${line}`,
  nextPhase: (title: string) => `Fase siguiente: ${title}`,
  finished: "Era la última fase. ¡Bien hecho!",
  open: "Abrir",
  openRefused: (file: string) => `${file} no es un programa en ninguno de los lenguajes de este curso.`,
  versions: "Versiones",
  versionsNote: "Al restaurar una versión, la actual también se conserva aquí.",
  restore: "Restaurar",
  restoreStarter: "El archivo inicial",
  restorePassing: (phase: number) => `Restaurar la última versión que superó la fase ${phase}`,
  reasons: {
    edited: "Mientras trabajabas",
    saved: "Guardada por ti",
    replaced: "Antes de ser sustituida",
    otherTab: "De otra pestaña",
  },
  passedPhase: (phase: number) => `Superó la fase ${phase}`,
  close: "Cerrar",
  handIn: "Entregar",
  downloadZip: (name: string) => `Descargar ${name}`,
  teacherCounts: "Las notas de esta página son orientativas. La que cuenta es la calificación de tu docente.",
};

export const browser = {
  cannotCheck: "Este programa no se puede comprobar en el navegador, así que aquí no tiene nota.",
};

export const browserLacks = {
  language: (name: string) => `${name} necesita la línea de comandos de hilo.`,
  facility: (name: string) => `Usa ${name}, que un navegador no tiene.`,
  exceptions: (_: string) => "Lanza una excepción de C++ que quizá atrape, y aquí no se puede atrapar nada.",
  long: (_: string) =>
    "Necesita un long de más de 32 bits. Escribe long long, que es lo bastante grande en todas partes.",
  depth: (_: string) =>
    "Sus llamadas a funciones se anidan más de lo que permite un navegador. Busca una función que se llame a sí misma sin fin.",
  compiler: (_: string) =>
    "El compilador de aquí rechaza algo que gcc deja pasar. Corrige lo que indica, y el programa funcionará con los dos.",
  chance: (_: string) => "Lo que hace depende de la máquina, como dice la advertencia de abajo. Corrige eso primero.",
  time: (_: string) => "Uno de sus pasos tardó demasiado, y se detuvo.",
};
