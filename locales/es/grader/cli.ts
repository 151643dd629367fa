export const checkup = {
  works: (version: string) => `funciona: ${version}`,
  fails: "aún no funciona",
  sandboxed: "Los programas se ejecutan en un entorno aislado (bubblewrap).",
  unconfined:
    "Los programas se ejecutan sin aislamiento. Para los tuyos no importa; calificar una clase requiere bubblewrap, en Linux.",
  enough: (launcher: string) => `Te basta con un lenguaje. Para empezar, ejecuta: ${launcher} learn`,
};

export const recording = {
  game: (number: number) => `Grabando la partida ${number}. Ctrl-C la termina antes.`,
  another: "¿Grabar otra partida? (S/n) ",
  nothing: "No se jugó ninguna partida, así que no se grabó nada.",
  earlier: (folder: string) => `Tu grabación anterior está guardada en ${folder}`,
  written: (path: string, games: number) =>
    `Se guardaron la compilación y ${games} partida${games === 1 ? "" : "s"} en ${path}`,
};

export const submit = {
  nothing: "No hay ningún programa que entregar, así que no se creó el zip.",
  notZip: (path: string) => `--out necesita el nombre de un archivo que termine en .zip, no ${path}.`,
  unbuilt: "Atención: el programa no compila, así que tal como está obtiene 0.",
  ungraded: "Atención: el programa no se pudo calificar aquí, así que se desconoce su nota.",
  unfinished: (phases: string) => `Atención: aún no has superado estas fases: ${phases}`,
  advice: (title: string) => `Atención: todavía falta: ${title}`,
  oldRecording: (launcher: string) =>
    `Atención: la grabación es anterior a tu programa. Para hacer otra, ejecuta: ${launcher} record`,
  leftOut: (file: string, command: string) =>
    `Atención: ${file} no se entrega. Para trabajar en ese archivo, ejecuta: ${command}`,
  earlier: (folder: string) => `Tu zip anterior está guardado en ${folder}`,
  written: (path: string, files: string) => `Se creó ${path}, que contiene: ${files}`,
  regrade: (command: string) => `Para calificar el propio zip, ejecuta: ${command}`,
  upload: "No se ha enviado nada. Entrega ese archivo donde te lo pida tu docente.",
};

export const grade = {
  grading: (path: string) => `Calificando ${path}`,
  nothing: (launcher: string) =>
    `Aún no hay nada que calificar: indica un archivo o una carpeta, o empieza con ${launcher} learn.`,
};

export const commandLine = { emptyArgument: "Un argumento está vacío: dale un valor o quítalo." };
