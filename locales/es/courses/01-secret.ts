import type { Terms } from "../../terms.ts";

export const secretGuide = (
  { min, max }: Terms,
  { shapes }: { shapes: Record<"draws" | "seeded" | "range" | "hidden", string> },
) => ({
  title: "Genera un número secreto",
  checks: {
    "secret.draws": {
      title: "El secreto sale del generador aleatorio",
      hints: [
        "Si tú puedes leer el secreto en el código, el jugador también. ¿Quién debería elegirlo?",
        "Tu lenguaje tiene un generador aleatorio. Úsalo dentro de rand_int; luego llama a esa función desde main y guarda su resultado en una variable. Una función no hace nada hasta que la llamas.",
        shapes.draws,
      ],
    },
    "secret.seeded": {
      title: "El secreto cambia de una ejecución a otra",
      hints: [
        "Un generador que parte del mismo punto da los mismos números. ¿De dónde parte el tuyo?",
        "El punto de partida se llama semilla, y no debe ser un número fijo.\nIn C and C++: Dale a srand algo que cambie sin parar, una sola vez, antes de generar el primer número.\nIn TypeScript, JavaScript, Python and Java: El generador elige su propia semilla, así que quita cualquiera que hayas puesto.",
        shapes.seeded,
      ],
    },
    "secret.range": {
      title: `El secreto va de ${min} a ${max}`,
      hints: [
        "Hazlo en papel: ¿qué da tu fórmula con el número aleatorio más bajo, y con el más alto?",
        "Tanto min como max deben poder salir. Cuenta con cuidado: de 3 a 5 hay tres números, no dos.\nIn C, C++, TypeScript, JavaScript and Java: Obtén primero un entero desde 0 hasta uno menos que esa cantidad. Luego desplázalo para que empiece en min.\nIn Python: random.randint incluye los dos extremos que le das, así que no sumes nada a ninguno.",
        shapes.range,
      ],
    },
    "secret.hidden": {
      title: "El secreto sigue oculto hasta que termina la partida",
      hints: [
        "Ejecuta tu juego y lee la pantalla como un jugador. ¿Está ahí la respuesta?",
        "Imprimir el secreto ayuda mientras pruebas, pero después esa línea sobra. Bórrala, o imprime en la salida de errores, que no se califica.",
        shapes.hidden,
      ],
    },
  },
});
