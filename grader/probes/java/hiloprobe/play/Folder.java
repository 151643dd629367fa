package hiloprobe.play;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The games' folder. It is put back as it was after each, since a new JVM costs as much as fifty games. */
final class Folder {
    /** A file that a game leaves open stays open, and a process may have only so many. */
    private static final int MOST_RESTORINGS = 30;
    private static final int MOST_SENT = 1_048_577;
    private static final File here = new File(".");

    /** Null for a folder. */
    private final Map<Path, byte[]> start = new LinkedHashMap<>();
    private int restorings;

    Folder() throws IOException {
        for (Path path : within(here)) start.put(path, Files.isDirectory(path) ? null : Files.readAllBytes(path));
    }

    static void send(String hexNames) throws IOException {
        String[] names = hexNames.split(":");
        for (int index = 0; index < names.length; index++) {
            File file = new File(Channel.fromHex(names[index]));
            if (!file.isFile() || !file.canRead()) continue;
            try (InputStream in = new FileInputStream(file)) {
                Channel.markInPieces("file " + index, in.readNBytes(MOST_SENT));
            }
        }
    }

    /** False if the next game needs a new host. */
    boolean restore() {
        try {
            List<Path> found = within(here);
            if (found.isEmpty() && start.isEmpty()) return true;
            Collections.reverse(found);
            for (Path path : found) Files.delete(path);
            for (Map.Entry<Path, byte[]> each : start.entrySet()) {
                if (each.getValue() == null) Files.createDirectory(each.getKey());
                else Files.write(each.getKey(), each.getValue());
            }
            return ++restorings < MOST_RESTORINGS;
        } catch (IOException error) {
            return false;
        }
    }

    /** Each folder comes before what it holds, and no link is followed. */
    private static List<Path> within(File folder) throws IOException {
        File[] files = folder.listFiles();
        if (files == null) throw new IOException(folder + " cannot be listed");
        List<Path> paths = new ArrayList<>();
        for (File file : files) {
            paths.add(file.toPath());
            if (file.isDirectory() && !Files.isSymbolicLink(file.toPath())) paths.addAll(within(file));
        }
        return paths;
    }
}
