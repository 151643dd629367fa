const carryOn = (command: string): string =>
  `No se cambió nada. Para ir a esa fase con tu propio programa, ejecuta: ${command}`;

export const begin = {
  created: (file: string, phase: number, language: string) =>
    `${file} está listo para la fase ${phase}, en ${language}. Ábrelo en tu editor.`,
  createdEmpty: (file: string, phase: number, language: string) =>
    `La fase ${phase} no tiene archivo inicial en ${language}, así que ${file} empieza como un programa vacío. Ábrelo en tu editor.`,
  saved: (folder: string) => `Tu trabajo anterior está guardado en ${folder}`,
  carryingOn: (file: string, phase: number) => `Seguimos con ${file}, en la fase ${phase}.`,
  thenLearn: (command: string) => `Para ver la lección y tus resultados, ejecuta: ${command}`,
  strangeFolder: (folder: string) =>
    `${folder} ya contiene otras cosas, así que hilo no la toca. Crea una carpeta vacía y empieza ahí.`,
  languageLacks: (phase: number, language: string, others: string, command: string) =>
    `La fase ${phase} no tiene archivo inicial en ${language}, solo en ${others}.\n${carryOn(command)}`,
  handoutLacks: (phase: number, command: string) =>
    `Este material no tiene archivo inicial para la fase ${phase}, porque revelaría las fases anteriores.\n${carryOn(command)}`,
  courseLacks: (phase: number, command: string) =>
    `La fase ${phase} no tiene archivo inicial: parte de tu programa de la fase anterior.\n${carryOn(command)}`,
  whichLanguage: "¿En qué lenguaje quieres aprender?",
  firstStarterOnly: "menos ejemplos en las lecciones",
  cannotRunHere: "aún no funciona en esta computadora",
  howToInstall: (launcher: string) => `Para ver qué instalar, ejecuta: ${launcher} checkup`,
  typeNumber: (last: number) => `Escribe un número del 1 al ${last} y pulsa Enter: `,
  needsLanguage: (command: string, choices: string) =>
    `Elige antes un lenguaje: ${command} (las opciones son ${choices}).`,
  otherLanguage: (now: string, command: string) =>
    `Estás trabajando en ${now}. Para empezar de nuevo en otro lenguaje, ejecuta: ${command}`,
  confirmReset: (file: string) => `¿Volver a la fase 1? Se guardará una copia fechada de ${file}. (s/N) `,
  resetNeedsYes: (launcher: string) => `No se cambió nada. Para empezar de cero, ejecuta: ${launcher} reset --yes`,
  unchanged: "No se cambió nada.",
};

export const coursework = {
  notBegun: (course: string, command: string) => `No has empezado el curso ${course}. Ejecuta: ${command}`,
};

export const feedback = {
  phase: (number: number, count: number, title: string) => `Fase ${number} de ${count}: ${title}`,
  passedCount: (passed: number, count: number) => `${passed}/${count} superadas`,
  checking: (file: string) => `Revisando ${file} ...`,
  toDo: (file: string, title: string) => `Pendiente en ${file}: ${title}`,
  cannotRun: (file: string) => `${file} aún no se puede ejecutar.`,
  passes: (phase: number) => `¡Fase ${phase} superada!`,
  broken: (phase: number, title: string) => `La fase ${phase} (${title}) estaba superada, y ahora falla.`,
  behind: (phase: number, title: string) => `Primero hay que superar la fase ${phase} (${title}).`,
  lastPassing: (path: string) => `La última versión que superó esto es ${path}`,
  changed: (file: string) => `Lo que ha cambiado en ${file} desde la última vez que lo superó:`,
  pressUndo: "Pulsa u para recuperar esa versión. Se guarda una copia de esta.",
  passesButCrashes: (phase: number) => `La fase ${phase} está superada, pero después el programa falla.`,
  crashed: "Corrige ese fallo antes de seguir. Para ver su error, juega una partida hasta el final.",
  warnings: "Advertencias sobre tu código, que pueden señalar la causa:",
  lastGood: (path: string) => `La última versión que superó una fase es ${path}`,
  missing: (file: string, launcher: string) =>
    `${file} no está. Devuélvelo a su sitio, o ejecuta ${launcher} start 1 para tener uno nuevo.`,
  rename: (file: string, name: string) => `Si ${file} es tu programa, cámbiale el nombre a ${name}.`,
  pressNext: (title: string) => `Pulsa p para jugar. Cuando quieras, pulsa n para pasar a la fase siguiente: ${title}`,
  runNext: (command: string) => `Cuando quieras pasar a la fase siguiente, ejecuta:\n${command}`,
  restOptional: (launcher: string) =>
    `Las fases que quedan son opcionales. Para entregar, ejecuta:\n${launcher} submit`,
  finished: (launcher: string) => `Era la última fase. ¡Bien hecho! Para entregar, ejecuta:\n${launcher} submit`,
  advice: "Esto no resta puntos, pero merece un vistazo:",
  hint: (number: number, count: number) => `Pista ${number} de ${count}`,
  moreHints: (launcher: string) => `Para otra pista, ejecuta de nuevo ${launcher} hint.`,
  runForExample: (launcher: string) =>
    `¿Sigues sin verlo? Para un ejemplo resuelto, ejecuta de nuevo ${launcher} hint.`,
  pressForExample: "¿Sigues sin verlo? Pulsa h otra vez para ver un ejemplo resuelto.",
  noHints: "No hay pista para esto. Lee otra vez los resultados y la lección.",
  nothingToFix: "Todo está superado, así que no necesitas pistas.",
  buildHints: [
    "Lee solo el primer error. Indica una línea; el fallo está en ella o justo encima. Los demás errores suelen desaparecer con el primero.",
    "Busca ahí un nombre escrito de dos maneras, un punto y coma que falte, o un paréntesis, una llave o unas comillas que se abren y no se cierran.",
    "Deshaz tus cambios hasta que el programa vuelva a funcionar. Luego rehazlos de una o dos líneas en una o dos, guardando cada vez.",
  ],
  states: { passed: "superada", open: "aún no", optional: "opcional", here: "<- estás aquí" },
  total: (score: string) => `Total: ${score}`,
};

export const keys = {
  hint: "pista",
  lesson: "lección",
  feedback: "resultados",
  play: "jugar",
  step: "pasos",
  next: "seguir",
  rerun: "revisar",
  page: "web",
  quit: "salir",
};

export const lesson = { inLanguage: (name: string) => `En ${name}` };

export const workedExample = { program: "El programa completo:" };

export const liveView = {
  more: "más abajo: Espacio o flechas",
  back: "más arriba: flechas",
  locating: "Buscando la línea ...",
  stepKeys: "Flechas: línea a línea. Espacio: hasta la siguiente entrada. * marca lo que cambió.",
  noSteps: "Ahora no hay ninguna partida que recorrer.",
  confirmUndo: "Pulsa u otra vez para sustituir tu programa por la última versión superada.",
  nothingToUndo: "No hay ninguna versión anterior superada que recuperar.",
  undone: (folder: string) => `Se recuperó la versión superada. Lo que tenías está guardado en ${folder}`,
  notYet: "Aún no: hay que superar esta fase y las anteriores. Pulsa h para ver una pista.",
  page: (address: string) => `Abre esto en tu navegador. Se actualiza cuando guardas:\n${address}`,
  pressEnter: "Pulsa Enter para volver.",
  goodbye: (command: string) => `Tu avance está guardado. Para seguir, ejecuta: ${command}`,
};

export const play = {
  finished: "[El programa terminó.]",
  crashed: (reason: string) => `[El programa falló: ${reason}]`,
  waiting: "[El programa seguía esperando datos, y se detuvo.]",
  stuck: "[El programa está atascado: siguió ejecutándose sin pedir nada, y se detuvo.]",
  endless: "[El programa imprimió sin parar, y se detuvo.]",
  errorOutput: "Escribió esto en la salida de errores (stderr):",
};

export const progress = {
  damaged: (path: string) => `${path} está dañado. Bórralo y vuelve a intentarlo; tu programa no está en ese archivo.`,
  newer: (path: string) => `${path} lo escribió un hilo más nuevo. Actualiza esta copia para seguir.`,
};

export const reference = {
  heading: (phase: number, title: string) => `Una forma de escribir la fase ${phase} (${title})`,
  legend: "La tuya también la supera, así que las dos valen. Un + marca cada línea que tu programa no tiene.",
  notYet: (phase: number) =>
    `La solución de la fase ${phase} se muestra cuando la superas, junto con todas las anteriores.`,
  notInstalled: (phase: number) => `Esta copia del curso no tiene la solución de la fase ${phase} en tu lenguaje.`,
  pressCompare: "Pulsa c para comparar tu programa con el del curso.",
  runCompare: (launcher: string) => `Para comparar tu programa con el del curso, ejecuta:\n${launcher} compare`,
};

export const recover = {
  damaged: (folder: string) =>
    `El registro de tu avance estaba dañado, y ahora está en ${folder}. Tu programa está intacto.`,
};
