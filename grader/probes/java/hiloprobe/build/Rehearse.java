package hiloprobe.build;

import hiloprobe.play.Host;
import java.io.ByteArrayInputStream;

/** Builds and plays Rehearsal.java in one JVM, whose classes are then archived. */
public final class Rehearse {
    public static void main(String[] args) throws Exception {
        if (!Build.build("rehearsal", "", "Rehearsal.java")) System.exit(1);
        String game = "play 1 0 0:1:0 -\nline = x\n" + "line = 5\n".repeat(6) + "line = n\n";
        String commands = "token\n" + game + "play 2 0 - -\nstop\nplay 3 0 - -\neof\nplay 4 0 - absent,1\n";
        System.setIn(new ByteArrayInputStream(commands.getBytes()));
        Host.main(new String[] {"rehearsal", ""});
    }
}
