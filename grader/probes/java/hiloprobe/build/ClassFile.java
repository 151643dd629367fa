package hiloprobe.build;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** As much of a class file (JVM specification, chapter 4) as changing its constants and single instructions needs. */
final class ClassFile {
    static final int TEXT = 1, CLASS = 7, STRING = 8, METHOD = 10, NAME_AND_TYPE = 12, HANDLE = 15;
    private static final int LONG = 5, DOUBLE = 6, STATIC = 8, HEADER_BYTES = 8;
    private static final int TABLE_SWITCH = 170, LOOKUP_SWITCH = 171, WIDE = 196, INCREMENT = 132;
    /** By opcode. A 0 is worked out from the operands. */
    private static final String INSTRUCTION_BYTES = "1".repeat(16) + "23233" + "2".repeat(5) + "1".repeat(28)
            + "2".repeat(5) + "1".repeat(73) + "3" + "1".repeat(20) + "3".repeat(16) + "200" + "1".repeat(6)
            + "3".repeat(7) + "55323113311043355";

    /** A text, or up to two numbers that are mostly other constants' indexes, or eight bytes that do not matter here. */
    static final class Constant {
        int tag, first, second;
        String text;
        long bits;
    }

    final List<Constant> pool = new ArrayList<>();
    /** All that follows the pool. */
    final ByteBuffer body;
    /** Each as its name and descriptor. */
    final List<String> methods = new ArrayList<>();
    /** Where each instruction is in the body. */
    final List<Integer> instructions = new ArrayList<>();
    /** Where the flags of each static field that is no constant are in the body. */
    final List<Integer> staticFields = new ArrayList<>();
    final String parent;
    private final byte[] header;

    ClassFile(byte[] bytes) throws IOException {
        header = Arrays.copyOf(bytes, HEADER_BYTES);
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes, HEADER_BYTES, bytes.length));
        pool.add(new Constant());
        for (int count = in.readUnsignedShort(); pool.size() < count; ) readConstant(in);
        body = ByteBuffer.wrap(in.readAllBytes());
        parent = className(body.getChar(4));
        body.position(8 + 2 * body.getChar(6));
        readMembers(false);
        readMembers(true);
    }

    /** Whether a second run in the same class loader could differ from the first. */
    boolean keepsState() {
        return !staticFields.isEmpty() || methods.contains("<clinit>()V");
    }

    String text(int index) {
        return pool.get(index).text;
    }

    String className(int index) {
        return text(pool.get(index).first);
    }

    int addText(String text) {
        int index = add(TEXT, 0, 0);
        pool.get(index).text = text;
        return index;
    }

    int addClass(String name) {
        return add(CLASS, addText(name), 0);
    }

    int addMethod(String owner, String name, String descriptor) {
        return add(METHOD, addClass(owner), add(NAME_AND_TYPE, addText(name), addText(descriptor)));
    }

    byte[] toBytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.write(header);
        out.writeShort(pool.size());
        for (Constant each : pool) {
            if (each.tag == 0) continue;
            out.writeByte(each.tag);
            if (each.tag == TEXT) out.writeUTF(each.text);
            else if (each.tag == LONG || each.tag == DOUBLE) out.writeLong(each.bits);
            else {
                if (each.tag == HANDLE) out.writeByte(each.first);
                else out.writeShort(each.first);
                if (hasSecond(each.tag)) out.writeShort(each.second);
            }
        }
        out.write(body.array());
        return bytes.toByteArray();
    }

    private int add(int tag, int first, int second) {
        Constant constant = new Constant();
        constant.tag = tag;
        constant.first = first;
        constant.second = second;
        pool.add(constant);
        return pool.size() - 1;
    }

    private static boolean hasSecond(int tag) {
        return tag != CLASS && tag != STRING && tag != 16 && tag < 19;
    }

    private void readConstant(DataInputStream in) throws IOException {
        Constant constant = pool.get(add(in.readUnsignedByte(), 0, 0));
        if (constant.tag == TEXT) constant.text = in.readUTF();
        else if (constant.tag == LONG || constant.tag == DOUBLE) {
            constant.bits = in.readLong();
            pool.add(new Constant());
        } else {
            constant.first = constant.tag == HANDLE ? in.readUnsignedByte() : in.readUnsignedShort();
            if (hasSecond(constant.tag)) constant.second = in.readUnsignedShort();
        }
    }

    private void readMembers(boolean areMethods) {
        for (int left = body.getChar(); left > 0; left--) {
            int flagsAt = body.position();
            boolean isStatic = (body.getChar() & STATIC) != 0;
            String name = text(body.getChar()) + text(body.getChar());
            boolean isConstant = false;
            for (int attributes = body.getChar(); attributes > 0; attributes--) {
                String kind = text(body.getChar());
                int length = body.getInt();
                int start = body.position();
                isConstant |= kind.equals("ConstantValue");
                if (kind.equals("Code")) readCode(start + 8, body.getInt(start + 4));
                body.position(start + length);
            }
            if (areMethods) methods.add(name);
            else if (isStatic && !isConstant) staticFields.add(flagsAt);
        }
    }

    private void readCode(int start, int length) {
        for (int at = start; at < start + length; ) {
            instructions.add(at);
            int opcode = body.get(at) & 0xff;
            int table = start + (at - start + 4) / 4 * 4;
            at = switch (opcode) {
                case TABLE_SWITCH -> table + 12 + 4 * (body.getInt(table + 8) - body.getInt(table + 4) + 1);
                case LOOKUP_SWITCH -> table + 8 + 8 * body.getInt(table + 4);
                case WIDE -> at + ((body.get(at + 1) & 0xff) == INCREMENT ? 6 : 4);
                default -> at + INSTRUCTION_BYTES.charAt(opcode) - '0';
            };
        }
    }
}
