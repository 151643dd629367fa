package hiloprobe.build;

import hiloprobe.build.ClassFile.Constant;
import hiloprobe.play.ProgramLoader;
import hiloprobe.standins.StandIns;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Points compiled classes at the stand-ins. No instruction moves, so jumps and line numbers stay right. */
final class Rewriter {
    private static final int VIRTUAL = 182, STATIC = 184, NEW = 187;
    private static final int VIRTUAL_HANDLE = 5, STATIC_HANDLE = 6;

    private final Map<String, ClassFile> program;
    /** The class that holds each stand-in method, by its name and descriptor. */
    private final Map<String, String> holders = new HashMap<>();

    Rewriter(Map<String, ClassFile> program) {
        this.program = program;
        for (Class<?> holder : StandIns.METHODS) {
            for (Method each : holder.getDeclaredMethods()) {
                holders.put(each.getName() + descriptorOf(each.getReturnType(), each.getParameterTypes()), nameOf(holder));
            }
        }
    }

    byte[] rewrite(ClassFile file) throws IOException {
        renameTypes(file);
        // A call that interrupts the program's read has to give it a new Scanner.
        if (!Modifier.isInterface(file.body.getChar(0))) {
            for (int at : file.staticFields) file.body.putChar(at, (char) (file.body.getChar(at) & ~Modifier.FINAL));
        }
        for (Class<?> subclass : StandIns.SUBCLASSES) construct(file, subclass);
        for (int at : file.instructions) {
            int opcode = file.body.get(at) & 0xff;
            int standIn = opcode == VIRTUAL || opcode == STATIC ? standIn(file, file.body.getChar(at + 1), opcode == VIRTUAL) : 0;
            if (standIn > 0) file.body.put(at, (byte) STATIC).putChar(at + 1, (char) standIn);
        }
        for (Constant each : file.pool.toArray(new Constant[0])) {
            if (each.tag != ClassFile.HANDLE || (each.first != VIRTUAL_HANDLE && each.first != STATIC_HANDLE)) continue;
            int standIn = standIn(file, each.second, each.first == VIRTUAL_HANDLE);
            if (standIn == 0) continue;
            each.first = STATIC_HANDLE;
            each.second = standIn;
        }
        return file.toBytes();
    }

    private static void renameTypes(ClassFile file) {
        for (Constant each : file.pool) {
            if (each.tag != ClassFile.TEXT || !each.text.contains("java/")) continue;
            for (Map.Entry<String, Class<?>> type : StandIns.TYPES.entrySet()) {
                String name = nameOf(type.getValue());
                each.text = each.text.equals(type.getKey()) ? name : each.text.replace(type.getKey() + ";", name + ";");
            }
        }
    }

    /** Makes the subclass wherever its parent is made or extended, if it has every constructor that this file uses. */
    private static void construct(ClassFile file, Class<?> subclass) {
        String parent = nameOf(subclass.getSuperclass());
        Set<String> offered = new HashSet<>();
        for (Constructor<?> each : subclass.getConstructors()) offered.add(descriptorOf(void.class, each.getParameterTypes()));
        Set<Constant> used = new HashSet<>();
        for (Constant each : file.pool) {
            if (each.tag != ClassFile.METHOD || !file.className(each.first).equals(parent)) continue;
            Constant member = file.pool.get(each.second);
            if (!file.text(member.first).equals("<init>")) continue;
            if (!offered.contains(file.text(member.second))) return;
            used.add(each);
        }
        if (used.isEmpty()) return;
        char index = (char) file.addClass(nameOf(subclass));
        for (Constant each : used) each.first = index;
        if (file.parent.equals(parent)) file.body.putChar(4, index);
        for (int at : file.instructions) {
            boolean isNew = (file.body.get(at) & 0xff) == NEW;
            if (isNew && file.className(file.body.getChar(at + 1)).equals(parent)) file.body.putChar(at + 1, index);
        }
    }

    /** The index of the static method that takes this one's place, or 0. */
    private int standIn(ClassFile file, int method, boolean hasReceiver) {
        Constant member = file.pool.get(file.pool.get(method).second);
        String name = file.text(member.first);
        String descriptor = file.text(member.second);
        String owner = file.className(file.pool.get(method).first);
        while (program.containsKey(owner) && !program.get(owner).methods.contains(name + descriptor)) {
            owner = program.get(owner).parent;
        }
        if (!owner.startsWith("java/") && !owner.startsWith("javax/")) return 0;
        String standIn = owner.substring(owner.lastIndexOf('/') + 1) + "_" + name;
        if (!hasReceiver && StandIns.opensWindow(standIn)) return file.addMethod(ProgramLoader.WINDOW, name, descriptor);
        if (hasReceiver) descriptor = "(L" + owner + ";" + descriptor.substring(1);
        String holder = holders.get(standIn + descriptor);
        return holder == null ? 0 : file.addMethod(holder, standIn, descriptor);
    }

    private static String descriptorOf(Class<?> result, Class<?>[] parameters) {
        return MethodType.methodType(result, parameters).toMethodDescriptorString();
    }

    private static String nameOf(Class<?> type) {
        return type.getName().replace('.', '/');
    }
}
