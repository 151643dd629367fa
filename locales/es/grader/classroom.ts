export const classroom = {
  notSubmitted: "No se entregó nada.",
  paperwork: "No parece el trabajo de un estudiante.",
  besideClass: "Está junto a la clase, no dentro.",
  fitsNobody: (lms: string) => `Su nombre no corresponde a ningún estudiante de esta descarga de ${lms}.`,
  stray: (lms: string) =>
    `Su nombre no corresponde a ningún estudiante de esta descarga de ${lms}, así que se calificó por separado.`,
  innerDownload: (lms: string) =>
    `Parece una descarga completa de ${lms}, no el trabajo de un estudiante. Califícala por separado.`,
  chooseFile:
    'Elige uno con hilo review, o añade a tu archivo de --overrides una fila con "file" como prueba y el nombre como puntos.',
  unusedFiles: (names: string) => `Entregado, pero sin calificar: ${names}.`,
  untouchedStarter: (names: string) => `Sin calificar, por ser el archivo inicial sin cambios: ${names}.`,
  typedText:
    "El texto escrito en la plataforma no pudo convertirse en un programa. Puede que su editor lo haya alterado.",
  uploadedLast: (newest: string, older: string) => `Cuenta ${newest}, que se subió al final, y no ${older}.`,
  noSubmitter: (folder: string) => `No figura nadie para ${folder}.`,
  groupOf: (folder: string, size: number) => `${folder} es el trabajo de un grupo de ${size}.`,
  unreadHistory: (reason: string) => `No se pudieron leer sus commits, así que puede estar fuera de plazo: ${reason}`,
  files: {
    twice: (path: string) => `${path} aparece dos veces, y se omitió el primero.`,
    link: (path: string) => `${path} es un enlace o no se puede abrir, así que se omitió.`,
    notZip: (path: string) => `${path} no es un zip, así que no se abrió.`,
    tooLarge: (path: string, mb: number) => `${path} ocupa más de ${mb} MB, así que se omitió.`,
    unreadable: (path: string, reason: string) => `No se puede leer ${path}: ${reason}.`,
    more: (count: number) => `Lo mismo con ${count} más.`,
    tooMany: (most: number) => `La entrega, con sus zips, contiene más de ${most} archivos.`,
    tooMuch: (mb: number) => `La entrega, con sus zips, ocupa descomprimida más de ${mb} MB.`,
    missing: (list: string, folder: string) => `${list} menciona ${folder}, pero no está.`,
  },
  zips: {
    refused: (name: string, reason: string) => `Se rechazó ${name}: ${reason}.`,
    damaged: (detail: string) => `está dañado o no es un zip (${detail})`,
    tooMany: (most: number) => `contiene más de ${most} archivos`,
    leadsOutside: (path: string) => `la ruta "${path}" lleva fuera de él`,
    link: (path: string) => `"${path}" es un enlace`,
    password: "necesita una contraseña",
    deepFolders: (most: number) => `sus carpetas se anidan a más de ${most} niveles`,
    deepZips: (most: number) => `los zips se anidan a más de ${most} niveles`,
    tooMuch: (mb: number) => `descomprimido ocupa más de ${mb} MB`,
  },
  attempts: {
    earlier: (one: string, others: string) => `Cuenta la entrega ${one}. Anteriores, sin calificar: ${others}.`,
    late: (one: string, others: string) => `Cuenta la entrega ${one}. Fuera de plazo, sin calificar: ${others}.`,
    empty: (one: string, others: string) => `Cuenta la entrega ${one}. Posteriores, pero sin archivos: ${others}.`,
    missing: (one: string, others: string) =>
      `Cuenta la entrega ${one}. Otras entregas no están en la descarga: ${others}.`,
    best: (one: string, all: string) =>
      `La entrega ${one} es la mejor tras su penalización, y es la que cuenta. Calificadas: ${all}.`,
    unmarked: (one: string, others: string) => `Cuenta la entrega ${one}. Estas no se pudieron calificar: ${others}.`,
    onlyLate: (one: string) => `Nada de la descarga llegó a tiempo, así que se calificó una entrega tardía: ${one}.`,
    onTimeMissing: (others: string) => `A tiempo, pero no están en la descarga: ${others}.`,
    undated: (names: string) =>
      `Estas fechas no se pueden leer, así que se desconocen el orden y el retraso de las entregas: ${names}.`,
  },
  roster: {
    repeatedName:
      "Este nombre aparece más de una vez en la lista de clase. Si son personas distintas, añádele una columna id.",
    notListed: "Ninguna fila de la lista de clase corresponde a esta entrega.",
    sharedRow: (line: number) => `Otra entrega también corresponde a la línea ${line} de la lista de clase.`,
    byNameOnly: (line: number) =>
      `Solo el nombre coincide con la línea ${line} de la lista de clase, que tiene otro id u otro correo.`,
    mayBeTheirs: (ids: string) => `Una entrega que no corresponde a ninguna fila de la lista puede ser suya: ${ids}.`,
    members: (names: string) => `Trabajo de un grupo: ${names}.`,
    canvasGroup: (group: string) =>
      `Se entregó con el nombre "${group}", así que se toma por trabajo de un grupo. Canvas pasa la nota a sus miembros.`,
    mayBeInGroup:
      "La descarga contiene trabajos en grupo, así que este estudiante no recibe un 0: puede estar en un grupo que entregó, y un 0 podría sustituir su nota.",
  },
  decisions: {
    needsMark:
      "Los puntos de las pruebas o de la rúbrica no pueden usarse sin una nota; elige el archivo o fija el total.",
    fileGone: (file: string) => `La entrega ha cambiado, y no se usó tu elección de ${file}.`,
    fileWaits: (file: string) => `Tu elección de ${file} se aplicará cuando se vuelva a calificar la clase.`,
    hiddenByTotal: (total: string, rows: string, without: string) =>
      `El total de ${total} oculta tu decisión sobre ${rows}. Sin ese total, la nota sería ${without}. Cambia o quita el total, o acéptalo.`,
    lateUnknown:
      "Está fuera de plazo, pero la descarga no dice por cuánto, así que no se penalizó. Fija su porcentaje.",
  },
  imports: {
    noRow: (file: string) => `Ninguna fila de ${file} es suya con certeza, así que introduce esta nota a mano.`,
    inDoubt: (file: string) => `Queda fuera de ${file} hasta que aceptes que es de este estudiante.`,
    excused: (name: string, file: string) =>
      `${name} tiene una exención, pero aquí tiene nota. ${file} mantiene la exención.`,
    excusedUploader: "Por tanto, la nota no llega a nadie del grupo: introdúcela para otro miembro.",
    locked: (name: string) =>
      `Moodle omitiría a ${name}, cuya nota está allí bloqueada o modificada a mano; introdúcela en Moodle.`,
    replaces: (file: string, earlier: string) => `${file} sustituye la nota anterior de ${earlier}.`,
    keeps: (cell: string, file: string) =>
      `El libro de calificaciones ya contiene ${cell}, y ${file} lo deja como está.`,
    unseen: (file: string) =>
      `La lista de clase no muestra lo que contiene el libro de calificaciones, así que ${file} no pone un 0.`,
    reachesGroup: (file: string) =>
      `Canvas puede pasar esta nota a todo un grupo, así que queda fuera de ${file} hasta que la aceptes.`,
  },
};
