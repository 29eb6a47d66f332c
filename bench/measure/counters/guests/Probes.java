package pipebench;

import java.nio.ByteBuffer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.*;

/** Adds calls of Counter to the bytecode of a class. */
final class Probes implements Opcodes {
    /** How a class is treated. */
    enum Role {
        /** The solution's own code, which has lines. */
        OWN,
        /** It is counted, and charged to the solution's line that called it. */
        LIBRARY,
        /** It links lambdas and string concatenations. That work is cached, so it would differ between runs. */
        LINKER
    }

    private static final String COUNTER = "pipebench/Counter";
    private static final int STACK_FOR_PROBES = 3;
    private static final int VERSION_OFFSET = 4;

    private final Role role;
    private final int lineCount;
    private final String fullName;
    private final InsnList code;

    private Probes(Role role, int lineCount, String fullName, InsnList code) {
        this.role = role;
        this.lineCount = lineCount;
        this.fullName = fullName;
        this.code = code;
    }

    /** ASM refuses a JDK that is newer than itself by the version alone, although it can read the bytecode. */
    private static ClassNode read(byte[] classFile, int options) {
        ByteBuffer bytes = ByteBuffer.wrap(classFile.clone());
        int version = bytes.getInt(VERSION_OFFSET);
        bytes.putInt(VERSION_OFFSET, V1_8);
        ClassNode type = new ClassNode();
        new ClassReader(bytes.array()).accept(type, options);
        type.version = version;
        return type;
    }

    static byte[] addTo(byte[] classFile, Role role, int lineCount) {
        ClassNode type = read(classFile, role == Role.OWN ? 0 : ClassReader.SKIP_DEBUG);
        for (MethodNode method : type.methods) {
            if (method.instructions.size() > 0) {
                // The operator + would be linked here, while the JVM is loading a class.
                String fullName = type.name.replace('/', '.').concat(".").concat(method.name);
                new Probes(role, lineCount, fullName, method.instructions).addToMethod(method.name);
                method.maxStack += STACK_FOR_PROBES;
            }
        }
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }

    private void addToMethod(String name) {
        boolean runsOnlyOnce = role == Role.LINKER ? name.startsWith("link") : name.equals("<clinit>");
        if (role == Role.OWN) {
            countBlocks();
            surround("enter", "leave", Steps.newMethod(name, firstLine()));
        } else if (runsOnlyOnce) {
            surround("pause", "resume");
        } else if (role == Role.LIBRARY) {
            countBlocks();
        }
    }

    private int firstLine() {
        for (AbstractInsnNode node : code.toArray()) {
            if (node instanceof LineNumberNode) {
                return ((LineNumberNode) node).line;
            }
        }
        return 0;
    }

    private void surround(String atStart, String atReturn, int... arguments) {
        String descriptor = arguments.length == 0 ? "()V" : "(I)V";
        for (AbstractInsnNode node : code.toArray()) {
            if (node.getOpcode() >= IRETURN && node.getOpcode() <= RETURN) {
                code.insertBefore(node, call(atReturn, descriptor, arguments));
            }
        }
        code.insert(call(atStart, descriptor, arguments));
    }

    /** A block begins at each label, which includes the start of each line, and after each jump. */
    private void countBlocks() {
        int block = -1;
        int line = 0;
        for (AbstractInsnNode node : code.toArray()) {
            if (node instanceof LabelNode) {
                block = -1;
            } else if (node instanceof LineNumberNode) {
                // Kotlin gives inlined library code numbers beyond the end of the file.
                int number = ((LineNumberNode) node).line;
                line = number <= lineCount ? number : line;
            } else if (node.getOpcode() >= 0) {
                if (block < 0) {
                    block = beginBlock(node, line);
                }
                Counter.addBytecode(block);
                countElements(node);
                if (readsOrWritesFile(node)) {
                    code.insertBefore(node, call("systemCall", "()V"));
                }
                keepInsideRun(node);
                if (node instanceof JumpInsnNode) {
                    block = -1;
                }
            }
        }
    }

    private int beginBlock(AbstractInsnNode first, int line) {
        int block = Counter.newBlock(role == Role.OWN, fullName);
        InsnList probe =
                role == Role.OWN ? call("ownBlock", "(II)V", block, line) : call("libraryBlock", "(I)V", block);
        // A stack map names a new object by the label of its NEW, so nothing may come between those two.
        if (first.getOpcode() == NEW) {
            code.insert(first, probe);
        } else {
            code.insertBefore(first, probe);
        }
        return block;
    }

    /** The JVM copies and clears arrays in native code. Each element counts as one bytecode. */
    private void countElements(AbstractInsnNode node) {
        MethodInsnNode callee = node instanceof MethodInsnNode ? (MethodInsnNode) node : null;
        boolean clonesArray = callee != null && callee.owner.startsWith("[") && callee.name.equals("clone");
        if (isSystemCall(node, "arraycopy")) {
            code.insertBefore(node, new InsnNode(DUP));
            code.insertBefore(node, call("copied", "(II)V", newElementBlock()));
        } else if (node instanceof MultiANewArrayInsnNode) {
            countAllocation(node, ((MultiANewArrayInsnNode) node).dims);
        } else if (node.getOpcode() == NEWARRAY || node.getOpcode() == ANEWARRAY || clonesArray) {
            countAllocation(node, 1);
        }
    }

    private void countAllocation(AbstractInsnNode node, int dimensions) {
        code.insert(node, call("allocated", "(Ljava/lang/Object;II)V", dimensions, newElementBlock()));
        code.insert(node, new InsnNode(DUP));
    }

    private int newElementBlock() {
        int block = Counter.newBlock(false, fullName);
        Counter.addBytecode(block);
        return block;
    }

    /** Each of these native methods of the file streams makes one system call. */
    private static boolean readsOrWritesFile(AbstractInsnNode node) {
        if (!(node instanceof MethodInsnNode)) {
            return false;
        }
        MethodInsnNode callee = (MethodInsnNode) node;
        if (callee.owner.equals("java/io/FileInputStream")) {
            return callee.name.equals("readBytes") || callee.name.equals("read0");
        }
        return callee.owner.equals("java/io/FileOutputStream")
                && (callee.name.equals("writeBytes") || callee.desc.equals("(IZ)V"));
    }

    /** The solution must neither end the server nor use its standard streams. */
    private void keepInsideRun(AbstractInsnNode node) {
        if (role != Role.OWN) {
            return;
        }
        if (isSystemCall(node, "exit")) {
            ((MethodInsnNode) node).owner = COUNTER;
        } else if (node.getOpcode() == GETSTATIC) {
            FieldInsnNode field = (FieldInsnNode) node;
            if (field.owner.equals("java/io/FileDescriptor") && !field.name.equals("err")) {
                field.owner = COUNTER;
            }
        } else if (node instanceof LdcInsnNode && "/dev/stdin".equals(((LdcInsnNode) node).cst)) {
            ((LdcInsnNode) node).cst = Server.INPUT_FILE;
        }
    }

    private static boolean isSystemCall(AbstractInsnNode node, String name) {
        return node instanceof MethodInsnNode
                && ((MethodInsnNode) node).owner.equals("java/lang/System")
                && ((MethodInsnNode) node).name.equals(name);
    }

    private static InsnList call(String method, String descriptor, int... arguments) {
        InsnList probe = new InsnList();
        for (int argument : arguments) {
            probe.add(argument <= Short.MAX_VALUE ? new IntInsnNode(SIPUSH, argument) : new LdcInsnNode(argument));
        }
        probe.add(new MethodInsnNode(INVOKESTATIC, COUNTER, method, descriptor, false));
        return probe;
    }
}
