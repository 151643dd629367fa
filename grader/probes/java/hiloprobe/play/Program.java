package hiloprobe.play;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A program's rewritten classes, those of its entry point first, as the build hands them to the host. */
public record Program(String start, boolean keepsState, List<Part> parts) {
    public static final String NO_MAIN = "error: no class has a main method: public static void main(String[] args)";

    /** One class, and the path of its source. */
    public record Part(String name, String path, byte[] bytes) {}

    public void write(Path file) throws IOException {
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            out.writeUTF(start);
            out.writeBoolean(keepsState);
            for (Part part : parts) {
                out.writeUTF(part.name);
                out.writeUTF(part.path);
                out.writeInt(part.bytes.length);
                out.write(part.bytes);
            }
        }
    }

    static Program read(String file) throws IOException {
        try (InputStream bytes = new FileInputStream(file)) {
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.readAllBytes()));
            Program program = new Program(in.readUTF(), in.readBoolean(), new ArrayList<>());
            while (in.available() > 0) program.parts.add(new Part(in.readUTF(), in.readUTF(), in.readNBytes(in.readInt())));
            return program;
        }
    }

    /** Null for a class that is not the program's. */
    Part part(String name) {
        for (Part part : parts) if (part.name.equals(name)) return part;
        return null;
    }
}
