package hiloprobe.build;

import hiloprobe.play.Program;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs javac in memory, whatever the files and their folders are called, and prints what it says. */
final class Compiler {
    private static final List<String> OPTIONS = List.of(
            "-proc:none",
            "-Xlint:divzero,empty,fallthrough,finally,rawtypes,unchecked,deprecation",
            // Otherwise each + on strings is linked anew in each game, which takes longer than the game.
            "-XDstringConcat=inline");

    static boolean compile(List<String> paths, String jars, List<Program.Part> parts) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager disk = javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
        List<File> classPath = new ArrayList<>();
        for (String jar : jars.split(File.pathSeparator)) if (!jar.isEmpty()) classPath.add(new File(jar));
        disk.setLocation(StandardLocation.CLASS_PATH, classPath);
        List<Source> sources = new ArrayList<>();
        for (String path : paths) sources.add(new Source(path, Files.readString(Path.of(path))));

        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        boolean succeeded = javac.getTask(null, new Collector(disk, parts), said, OPTIONS, null, sources).call();
        for (Diagnostic<? extends JavaFileObject> each : said.getDiagnostics()) {
            if (succeeded ? each.getKind() != Diagnostic.Kind.NOTE : each.getKind() == Diagnostic.Kind.ERROR) {
                System.out.write((withSymbolNamed(each.toString()) + "\n").getBytes(StandardCharsets.UTF_8));
            }
        }
        System.out.flush();
        return succeeded;
    }

    /** An error is explained by its first line, and javac names the symbol only on its fourth. */
    private static String withSymbolNamed(String error) {
        return error.replaceFirst("(?s)(error: cannot find symbol)(\n.*\n +symbol: +([^\n]+))", "$1: $3$2");
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String path;
        private final String text;

        Source(String path, String text) {
            super(URI.create("source:/" + identifierFor(path) + ".java"), Kind.SOURCE);
            this.path = path;
            this.text = text;
        }

        /** A compact source file's class is named for the file, and a download may be called "Game (1).java". */
        private static String identifierFor(String path) {
            String name = path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
            return name.matches("[A-Za-z]\\w*") ? name : "Main";
        }

        @Override
        public String getName() {
            return path;
        }

        @Override
        public CharSequence getCharContent(boolean ignoresEncodingErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }
    }

    private static final class Collector extends ForwardingJavaFileManager<JavaFileManager> {
        private final List<Program.Part> parts;

        Collector(JavaFileManager disk, List<Program.Part> parts) {
            super(disk);
            this.parts = parts;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject source) {
            return new SimpleJavaFileObject(URI.create("class:/" + parts.size()), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            parts.add(new Program.Part(name, source.getName(), toByteArray()));
                        }
                    };
                }
            };
        }
    }
}
