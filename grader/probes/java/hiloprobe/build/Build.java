package hiloprobe.build;

import hiloprobe.play.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Arguments: the file to write, the instructor's jars or "", then the sources with the entry point first. */
public final class Build {
    public static void main(String[] args) throws IOException {
        System.exit(build(args) ? 0 : 1);
    }

    static boolean build(String... args) throws IOException {
        List<String> paths = List.of(args).subList(2, args.length);
        List<Program.Part> compiled = new ArrayList<>();
        if (!Compiler.compile(paths, args[1], compiled)) return false;

        Map<String, ClassFile> classes = new LinkedHashMap<>();
        for (Program.Part part : compiled) classes.put(part.name().replace('.', '/'), new ClassFile(part.bytes()));
        Rewriter rewriter = new Rewriter(classes);
        List<Program.Part> parts = new ArrayList<>();
        for (String path : paths) {
            for (Program.Part part : compiled) {
                if (!part.path().equals(path)) continue;
                parts.add(new Program.Part(part.name(), path, rewriter.rewrite(classes.get(part.name().replace('.', '/')))));
            }
        }

        String start = startOf(parts, classes);
        if (start.isEmpty() && !Boolean.getBoolean("hilo.mainIsOptional")) {
            System.out.println(Program.NO_MAIN);
            return false;
        }
        boolean keepsState = false;
        for (ClassFile file : classes.values()) keepsState |= file.keepsState();
        new Program(start, keepsState, parts).write(Path.of(args[0]));
        return true;
    }

    /** Where a file has several classes with a main method, the one that it is named for starts it. "" if none has. */
    private static String startOf(List<Program.Part> parts, Map<String, ClassFile> classes) {
        Program.Part first = null;
        for (Program.Part part : parts) {
            List<String> methods = classes.get(part.name().replace('.', '/')).methods;
            if (!methods.contains("main([Ljava/lang/String;)V") && !methods.contains("main()V")) continue;
            if (first == null) first = part;
            String fileName = "/" + part.name().substring(part.name().lastIndexOf('.') + 1) + ".java";
            if (part.path().equals(first.path()) && ("/" + part.path()).endsWith(fileName)) return part.name();
        }
        return first == null ? "" : first.name();
    }
}
