package hiloprobe.play;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;

/** Loads the program anew, so that its static fields start afresh. */
public final class ProgramLoader extends URLClassLoader {
    /** A call that would open a window is pointed at this class, which does not exist: looking for it ends the game. */
    public static final String WINDOW = "HiloWindow";

    private final Program program;
    boolean hasLoadedWindows;

    ProgramLoader(Program program, URL[] libraries) {
        super(libraries, ProgramLoader.class.getClassLoader());
        this.program = program;
    }

    /** The instructor's jars, and the game's folder for the resources that a program reads. */
    static URL[] libraries(String jars) throws MalformedURLException {
        List<URL> urls = new ArrayList<>();
        for (String path : (jars + File.pathSeparator + ".").split(File.pathSeparator)) {
            if (!path.isEmpty()) urls.add(new File(path).toURI().toURL());
        }
        return urls.toArray(new URL[0]);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
        if (name.equals(WINDOW)) throw Game.current().leave(Crash.WINDOW);
        hasLoadedWindows |= name.startsWith("javax.swing.J") || name.equals("java.awt.Frame");
        Program.Part part = program.part(name);
        if (part == null) return super.loadClass(name, resolves);
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, part.bytes(), 0, part.bytes().length);
    }
}
