export const refereeDiagnoses = {
  "never-draws": {
    cause: "Nada llama al generador aleatorio. Una función solo se ejecuta cuando algo la llama.",
    next: "Genera el secreto con el generador aleatorio, y asegúrate de que se llega a la línea que lo hace.",
  },
  "secret-is-constant": {
    cause: "El secreto es un número fijo, o el número generado no se usa nunca.",
    next: "Guarda un número del generador aleatorio en la variable con la que se comparan los intentos.",
  },
  "secret-is-the-clock": {
    cause: "La hora se usa como el propio secreto.",
    next: "Usa la hora solo como semilla del generador aleatorio, y saca el secreto del generador.",
  },
  "never-seeded": {
    cause: "El generador nunca recibe una semilla, así que da los mismos números en cada ejecución.",
    next: "Dale una semilla del reloj, una sola vez, al principio de main.",
  },
  "constant-seed": {
    cause: "El generador recibe una semilla fija, y la misma semilla da siempre los mismos números.",
    next: "En C y C++, toma la semilla del reloj o de std::random_device. En otros lenguajes, quítala.",
  },
  "seeded-after-drawing": {
    cause: "El generador recibe la semilla cuando el secreto ya está generado.",
    next: "Pon la semilla antes de la línea que genera el secreto.",
  },
  "range-starts-at-zero": {
    cause: "Los números aleatorios se cuentan desde 0, y nada sube el secreto para que empiece en 1.",
    next: "Haz que la fórmula dé tantos valores como tiene el rango, y súmale luego el secreto más bajo.",
  },
  "range-misses-the-top": {
    cause: "La fórmula da un valor de menos, así que el tope no sale nunca.",
    next: "Cuenta los valores de min a max con los dos extremos: es uno más que max - min.",
  },
  "range-passes-the-top": {
    cause: "La fórmula se pasa del tope en uno.",
    next: "Calcula la fórmula a mano con el número aleatorio más bajo y con el más alto, y revisa el redondeo.",
  },
  "range-wrong": {
    cause: "La fórmula que convierte un número aleatorio en el secreto cubre otro rango.",
    next: "Calcula la fórmula a mano con el número aleatorio más bajo y con el más alto.",
  },
  "secret-not-whole": {
    cause: "El número aleatorio tiene decimales y nada lo redondea, así que ningún entero puede ser igual al secreto.",
    next: "Redondéalo hacia abajo: Math.floor en TypeScript y JavaScript, o usa random.randint en Python.",
  },
  "secret-printed": {
    cause: "Una línea imprime el secreto, quizá una que quedó de las pruebas.",
    next: "Quita esa línea. Para ver el secreto mientras trabajas, imprímelo en stderr, que no se califica.",
  },
  "never-reads": {
    cause: "Nada lee una línea del teclado, o nunca se llega a la línea que lo hace.",
    next: "Imprime la pregunta y luego lee el intento en una variable.",
  },
  "no-verdict": {
    cause: "Esta clase de intento no tiene mensaje, o el programa no llega hasta él.",
    next: "Compara el intento con el secreto, y da a cada uno de los tres casos su propio mensaje.",
  },
  "no-direction": {
    cause: "La respuesta dice que el intento falla, pero no hacia dónde.",
    next: "Divide los intentos fallidos en dos: menores que el secreto, y mayores.",
  },
  "one-verdict-for-both-sides": {
    cause:
      "Los intentos bajos y los altos reciben el mismo mensaje: lo imprimen las dos ramas, o una de ellas no puede ejecutarse.",
    next: "Da una rama y un mensaje a guess < secret, y otros a guess > secret.",
  },
  "low-and-high-swapped": {
    cause: "Los mensajes para un intento bajo y uno alto están intercambiados.",
    next: "Lee cada comparación en voz alta: guess < secret significa que el intento es bajo.",
  },
  "several-verdicts": {
    cause: "Se imprime más de un mensaje para el mismo intento.",
    next: "Une las comparaciones en una cadena de if, else if y else, para que se ejecute una sola rama.",
  },
  "comparison-off-by-one": {
    cause: "Los intentos lejanos se responden bien, pero junto al secreto la comparación falla por uno.",
    next: "Compara el intento con el secreto mismo, sin sumar ni restar nada.",
  },
  "right-guess-called-wrong": {
    cause: "El acierto cae en la rama de un intento bajo o alto.",
    next: "Usa < y > en vez de <= y >=, y deja una rama para el intento que es igual.",
  },
  "assignment-in-condition": {
    cause: "Una condición tiene un solo =, que guarda un valor y no compara.",
    next: "Compara con == (=== en TypeScript y JavaScript).",
  },
  "semicolon-after-if": {
    cause: "Un ; justo tras if (…) termina el if, así que el bloque de debajo se ejecuta siempre.",
    next: "Quita ese punto y coma.",
  },
  "compares-text-with-number": {
    cause: 'Lo escrito llega como texto, y el texto no se compara como los números: "73" no es 73.',
    next: "Convierte el intento en número antes de compararlo, y mantén también el secreto como número.",
  },
  "first-guess-missed": {
    cause: "El primer intento se lee antes del bucle, y se salta el código que responde a los demás.",
    next: "Lee todos los intentos en un solo lugar, y respóndeles en seguida.",
  },
  "no-loop": {
    cause: "La pregunta y la respuesta ocurren una sola vez.",
    next: "Ponlas dentro de un bucle while que se repita hasta el acierto.",
  },
  "loop-ends-early": {
    cause:
      "El bucle termina tras un intento fallido: su condición está al revés, o hay un break o un return fuera de su if.",
    next: "Haz que el bucle siga mientras el intento falle, y sal de él solo en la rama del acierto.",
  },
  "guess-read-outside-loop": {
    cause: "El bucle responde al mismo intento una y otra vez, porque dentro no se lee ninguno nuevo.",
    next: "Mete la pregunta y la lectura en el bucle.",
  },
  "asks-after-win": {
    cause: "Nada termina el bucle cuando el jugador acierta.",
    next: "En la rama del acierto, sal del bucle o cambia lo que comprueba su condición.",
  },
  "readline-never-closed": {
    cause: "readline sigue abierto, y Node continúa en marcha mientras lo esté.",
    next: "Llama a su close() cuando termine el juego.",
  },
  "no-while-loop": {
    cause: "El juego se repite de otra manera, o no se repite, y esta tarea trata de while.",
    next: "Escribe la repetición como un bucle while o do-while.",
  },
  "no-limit": {
    cause: "Nada termina la partida cuando se acaban los intentos, o el contador no cambia nunca.",
    next: "Suma uno a un contador con cada intento, y haz que la condición del bucle también lo compruebe.",
  },
  "one-extra-guess": {
    cause: "El límite falla por uno: contar desde 0 hasta el límite incluido da un intento de más.",
    next: "Sigue el contador a mano desde su valor inicial. Mira si va < o <=.",
  },
  "one-guess-short": {
    cause: "El límite falla por uno: el contador empieza en 1, o se comprueba demasiado pronto.",
    next: "Sigue el contador a mano desde su valor inicial. Debe contar los intentos ya hechos.",
  },
  "wrong-limit": {
    cause: "El límite no es el de la lección, o el contador no sube exactamente uno por intento.",
    next: "Revisa el límite, y que el contador cambie en un solo lugar.",
  },
  "counter-uninitialised": {
    cause: "El contador no recibe un valor inicial, así que empieza con lo que hubiera en la memoria.",
    next: "Ponlo a 0 donde se declara.",
  },
  "last-guess-called-a-loss": {
    cause: "El programa decide que la partida está perdida mirando solo la cuenta de intentos.",
    next: "Recuerda si hubo acierto, y anuncia la derrota solo si no lo hubo.",
  },
  "loss-called-a-win": {
    cause: "El mensaje de victoria se imprime siempre que termina el bucle, y agotar los intentos también lo termina.",
    next: "Imprímelo solo si el último intento acertó.",
  },
  "secret-not-revealed": {
    cause: "El final de una partida perdida no imprime el secreto.",
    next: "Tras el último intento fallido, imprime un mensaje con el secreto.",
  },
  "guess-shown-as-the-secret": {
    cause: "Se imprime el último intento donde va el secreto.",
    next: "Imprime la variable que guarda el secreto, no la que guarda el intento.",
  },
  "new-secret-each-guess": {
    cause: "El secreto se genera dentro del bucle, así que cada intento se encuentra con uno nuevo.",
    next: "Genéralo una sola vez, antes del bucle.",
  },
  "closeness-hides-the-win": {
    cause: "La condición de la cercanía va primero, y el acierto también está cerca.",
    next: "Comprueba el acierto antes que la cercanía.",
  },
  "loop-tests-one-side": {
    cause: "La condición del bucle usa < o >, así que un intento fallido del otro lado también lo termina.",
    next: "Repite mientras el intento sea distinto del secreto.",
  },
  "counter-never-grows": {
    cause: "La cuenta de intentos no cambia de un intento a otro.",
    next: "Da valor al contador una vez, antes del bucle, y súmale uno tras leer cada intento.",
  },
  "attempts-left-reported": {
    cause: "El número mostrado son los intentos que quedan, no los gastados.",
    next: "Informa de cuántos intentos se hicieron: el límite menos los que quedan.",
  },
  "attempts-one-short": {
    cause: "Un intento no se cuenta, normalmente el ganador.",
    next: "Suma uno al contador justo tras leer cada intento, antes de cualquier comparación.",
  },
  "attempts-one-over": {
    cause: "Se cuenta un intento de más: el contador empieza en 1, o sube otra vez después del final.",
    next: "Empieza en 0, y suma uno justo tras leer cada intento.",
  },
  "letters-not-handled": {
    cause: "El programa da por hecho que se escribió un número.",
    next: "Comprueba si la lectura funcionó. Si no, descarta la línea y vuelve a preguntar.",
  },
  "end-of-input-not-handled": {
    cause: "El programa sigue leyendo cuando ya no hay nada que leer.",
    next: "Detecta el final de la entrada, y termina ahí el juego.",
  },
  "placeholder-printed": {
    cause: "Un nombre entre llaves se imprime tal cual, porque el texto va entre comillas normales.",
    next: "Pon el texto entre comillas invertidas (`) en TypeScript y JavaScript. En Python, pon una f delante de las comillas.",
  },
  "wording-differs": {
    cause: "Esta prueba pide las palabras exactas de la lección.",
    next: "Copia en tu programa la línea esperada.",
  },
  "spacing-differs": {
    cause: "Con --strict, también deben coincidir los espacios y los finales de línea.",
    next: "Compara las dos líneas carácter por carácter.",
  },
  "extra-text": {
    cause: "Con --strict, el juego solo puede imprimir las líneas de la lección.",
    next: "Quita la línea que sobra, o imprímela en stderr.",
  },
  "newline-in-scanf": {
    cause: "Un \\n o un espacio al final del formato de scanf significa: sigue leyendo hasta que se escriba otra cosa.",
    next: 'Termina el formato en la propia conversión, como en "%d".',
  },
  "scanf-without-ampersand": {
    cause: "scanf recibe el valor de la variable, pero necesita su dirección para guardar ahí el número.",
    next: "Pon & delante del nombre de la variable en la llamada a scanf.",
  },
  "question-without-await": {
    cause: "question da una promesa de la respuesta. Sin await, el programa sigue antes de que se escriba nada.",
    next: "Escribe await delante de la llamada, dentro de una función async.",
  },
  "reads-all-input": {
    cause: "El programa lee hasta que termina la entrada, y una persona ante el teclado no la termina.",
    next: "Lee una línea, y continúa.",
  },
  "no-prompt": {
    cause: "Nada le dice al jugador que le toca.",
    next: "Imprime la pregunta justo antes de la línea que lee.",
  },
  "prompt-after-reading": {
    cause: "La pregunta se imprime después de leer el intento.",
    next: "Ponla antes de la línea que lee.",
  },
  "no-menu": {
    cause: "Aún no hay menú, o aparece cuando ya han empezado los intentos.",
    next: "Imprime el menú y lee la opción, antes de la línea que genera el secreto.",
  },
  "choice-never-read": {
    cause: "El menú se imprime, pero nada lee la opción del jugador.",
    next: "Lee un número justo después del menú.",
  },
  "drawn-before-the-menu": {
    cause: "El secreto se genera antes de elegir el nivel, así que la opción llega tarde para cambiarlo.",
    next: "Pon la línea que genera el secreto después del menú, y dale el tope elegido.",
  },
  "choice-ignored": {
    cause:
      "Todos los niveles dan el mismo rango: el tope elegido no se usa al generar el secreto, o ninguna rama coincide con la opción.",
    next: "Genera el secreto con el tope elegido, y comprueba que la opción es un número y no un texto cuando la comparas.",
  },
  "level-gets-another-range": {
    cause: "Esta opción acaba con el rango de otro nivel.",
    next: "Sigue la opción por tus ramas. En un switch, cada case necesita su break.",
  },
  "choice-used-as-the-top": {
    cause: "La propia opción, 1, 2 o 3, se usa como tope del rango.",
    next: "Convierte la opción en el tope de ese nivel, y genera el secreto con él.",
  },
  "level-top-wrong": {
    cause: "El rango de este nivel no es el del menú.",
    next: "Compara el tope de cada nivel con el menú de la lección.",
  },
  "countdown-off-by-one": {
    cause: "Los intentos que quedan se calculan antes de contar este, o este se cuenta dos veces.",
    next: "Cuenta primero el intento, y luego resta la cuenta del límite.",
  },
  "countdown-counts-up": {
    cause: "El número mostrado son los intentos gastados, no los que quedan.",
    next: "Resta del límite los intentos gastados.",
  },
  "no-score": {
    cause: "Nada imprime un puntaje cuando se gana la partida.",
    next: "Tras una victoria, calcula el puntaje a partir de los intentos e imprímelo.",
  },
  "score-grows": {
    cause: "La fórmula crece con los intentos, cuando debería bajar.",
    next: "Parte de un puntaje completo, y resta algo por cada intento.",
  },
  "score-is-constant": {
    cause: "El puntaje no sigue a los intentos: se calcula antes de contarlos, o sin ellos.",
    next: "Calcúlalo después del bucle, con un contador que suba en cada intento.",
  },
  "loss-reported-as-a-win": {
    cause: "El resultado del informe no depende de si se ganó la partida.",
    next: "Ten una variable que solo se haga verdadera con el acierto, y haz que el informe la compruebe.",
  },
  "has-a-limit": {
    cause: "El bucle cuenta los intentos y se detiene, pero este juego no tiene límite.",
    next: "Deja que solo un acierto termine el bucle.",
  },
  "warning-at-the-bounds": {
    cause: "La condición incluye los extremos del rango, que son intentos válidos.",
    next: "Usa < y > en vez de <= y >=.",
  },
  "warning-ends-the-game": {
    cause: "La rama del aviso sale del bucle o del programa.",
    next: "Imprime el aviso, y deja que el bucle dé otra vuelta.",
  },
  "secret-ignores-the-bounds": {
    cause: "La fórmula del secreto no sigue los dos números del jugador.",
    next: "Genéralo después de preguntar. Hay highest - lowest + 1 opciones, a partir de lowest.",
  },
  "close-never-reached": {
    cause:
      "No hay condición para un intento cercano, o va después de las de bajo y alto, que recogen antes todos los fallos.",
    next: "Comprueba la cercanía antes de comprobar si es bajo o alto.",
  },
  "close-on-one-side": {
    cause: "La distancia es negativa a un lado del secreto, y la condición no ve ese lado.",
    next: "Toma el valor absoluto de la diferencia.",
  },
  "close-stops-short": {
    cause: "Queda fuera un intento que está justo en el borde de lo cercano.",
    next: "Usa <= en vez de <.",
  },
  "close-reaches-too-far": {
    cause: "La condición admite intentos más lejanos de lo que dice la lección.",
    next: "Compara el valor absoluto de la diferencia con la distancia de la lección.",
  },
  "close-takes-in-the-secret": {
    cause: "Un acierto está a 0 del secreto, así que también cumple la condición de la cercanía.",
    next: "Comprueba primero el acierto, y la cercanía solo si falló.",
  },
  "close-guess-not-counted": {
    cause: "La rama del intento cercano se salta la línea que cuenta los intentos.",
    next: "Cuenta cada intento justo después de leerlo.",
  },
  "replay-keeps-the-secret": {
    cause: "El secreto se genera una sola vez, fuera del bucle de las rondas.",
    next: "Genéralo al principio de cada ronda.",
  },
  "replay-draws-otherwise": {
    cause: "El secreto se genera en dos lugares, y las dos fórmulas son distintas.",
    next: "Genéralo en un solo lugar, al principio de cada ronda.",
  },
  "replay-reuses-the-seed": {
    cause: "Cada ronda vuelve a dar la semilla al generador, con un valor que se calculó una sola vez.",
    next: "Da la semilla una vez, al principio de main, y en cada ronda limítate a generar.",
  },
  "replay-keeps-the-count": {
    cause: "Se conserva algo de la ronda anterior: la cuenta de intentos, o la marca de que se ganó.",
    next: "Reinicia las dos al principio de cada ronda.",
  },
  "range-has-gaps": {
    cause: "La fórmula se salta algunos números del rango.",
    next: "Genera un solo número y conviértelo en el secreto sin redondeos, duplicaciones ni casos especiales.",
  },
  "returns-nothing": {
    cause: "La función no tiene return, o su return no lleva valor.",
    next: "Termina la función con return y el número que generó.",
  },
  "other-limit": {
    cause: "El juego anuncia y aplica un límite distinto del que pide la lección.",
    next: "Cambia el número de intentos por el de la lección.",
  },
};
