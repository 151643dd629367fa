package hiloprobe.play;

import java.net.URL;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Scanner;

/** Plays game after game. Arguments: the built program, the instructor's jars or "", then the program's own. */
public final class Host {
    public static void main(String[] args) throws Exception {
        Program program = Program.read(args[0]);
        URL[] libraries = ProgramLoader.libraries(args[1]);
        Folder folder = new Folder();
        Locale locale = Locale.getDefault();
        // Its first use takes long enough to look like a hang, to a grader that has already met one.
        new Scanner("1").nextInt();
        Channel.mark("ready");
        ProgramLoader loader = null;
        for (boolean retires = false; !retires; ) {
            String[] words = Channel.receive().split(" ");
            Map<String, String> options = new HashMap<>();
            for (int at = 5; at < words.length; at++) options.put(words[at].split("=")[0], words[at].split("=", 2)[1]);
            if (loader == null || program.keepsState()) loader = new ProgramLoader(program, libraries);
            Locale.setDefault(locale);

            Game game = new Game(program, loader, new Surroundings(Long.parseLong(words[1]), words[3]), options.containsKey("batch"));
            if (options.containsKey("ahead")) {
                for (String hex : options.get("ahead").split(":")) game.keyboard.ahead.add(Channel.fromHex(hex));
            }
            Call call = words[4].equals("-") ? null : new Call(game, words[4], options.get("values"));
            String ending = game.play(Arrays.copyOfRange(args, 2, args.length), call);
            if (options.containsKey("collect")) Folder.send(options.get("collect"));
            retires = !game.threads.endAll() || !folder.restore() || ending.endsWith("OutOfMemoryError");
            Channel.mark("end " + ending + (retires ? " 1 " : " 0 ") + game.errors.takeHex());
        }
        Channel.flush();
        Runtime.getRuntime().halt(0);
    }
}
