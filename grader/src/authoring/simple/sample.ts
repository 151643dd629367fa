export const lesson = (title: string): string => `# ${title}

Ask for a whole number. Draw a random bonus from 1 to 10, and show the sum.

\`\`\`
Your number: 5
With a bonus of 3, that makes 8.
\`\`\`
`;

export const task = "TODO: Write the program that the lesson describes.";
