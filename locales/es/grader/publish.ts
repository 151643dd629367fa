export const autograder = {
  unfinished:
    "El corrector automático no pudo terminar, así que aún no hay nota. Esto no es un cero. Avisa a tu docente, por favor.",
};

export const handout = {
  readme: (title: string, file: string, links: string, packageManager: string) => `# ${title}

${links}

Escribes un solo programa, paso a paso, y se revisa cada vez que lo guardas.

## Empieza

Instala [Node.js](https://nodejs.org) 20.19 o posterior. Abre una terminal en esta carpeta y escribe:

    npx --yes ${packageManager} learn --locale es

Te pide un lenguaje, crea \`work/${file}\` con la extensión de ese lenguaje y muestra tu primera lección. Abre ese archivo
en tu editor, junto a la terminal. Las teclas aparecen al pie de la pantalla.

## Comandos

Las lecciones escriben los comandos como \`pnpm play\`. Si tu terminal no conoce \`pnpm\`, escribe en su lugar
\`npx --yes ${packageManager}\`, o instálalo una vez con \`npm install --global ${packageManager}\`.

| comando | qué hace |
|---|---|
| \`pnpm learn\` | muestra la lección y revisa tu programa cada vez que guardas |
| \`pnpm hint\` | da la siguiente pista sobre lo que falla |
| \`pnpm progress\` | enumera las fases, y cuáles has superado |
| \`pnpm play\` | ejecuta tu programa para que lo pruebes |
| \`pnpm reset\` | empieza de cero, y guarda una copia fechada de tu trabajo |
| \`pnpm record\` | guarda una compilación y tus partidas, si la lección lo pide |
| \`pnpm submit\` | califica tu trabajo y crea el zip para entregar |
| \`pnpm checkup\` | dice qué lenguajes funcionan aquí, y cómo instalar los demás |

## ¿Sin compilador?

TypeScript y JavaScript solo necesitan Node.js. Para C y C++ en Windows, trabaja dentro de WSL. Si no puedes instalar
nada, abre este repositorio en un contenedor de desarrollo, como GitHub Codespaces.

Todo lo que escribes está en \`work/\`. Haz commit de esa carpeta, y deja las demás como están.

Esta traducción la escribió un modelo de inteligencia artificial.
`,
};
