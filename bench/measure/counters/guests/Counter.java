package pipebench;

import java.io.FileDescriptor;
import java.lang.reflect.Array;

/**
 * The counts of one run, by block of bytecode and by the solution's line that was running. Probes adds the calls
 * to this class. It uses nothing of java.util, whose classes call it. The counts are not locked, so threads that run
 * at once can lose a few. The JVM's native work, such as collecting garbage, is not seen.
 */
public final class Counter {
    /** Ends the solution's threads, after System.exit or when the limit is passed. */
    static final class Stop extends Error {}

    private static final Stop STOP = new Stop();
    private static final int MAX_BLOCKS = 1 << 21;
    private static final int MAX_DEPTH = 1 << 22;

    /** These stand in for FileDescriptor's own, which belong to the server. */
    public static FileDescriptor in, out;

    private static final int[] widths = new int[MAX_BLOCKS];
    private static final boolean[] own = new boolean[MAX_BLOCKS];
    private static final String[] methods = new String[MAX_BLOCKS];
    private static int blockCount;

    // Few of the library's blocks ever run, so the counts are kept by a slot that a block gets when it first does.
    private static final int[] slotOfBlock = new int[MAX_BLOCKS];
    private static final int[] blockOfSlot = new int[MAX_BLOCKS];
    private static int slotCount;

    private static long[][] executionsByLine;
    private static final int[] callerLines = new int[MAX_DEPTH];
    private static Steps steps;
    private static int line, depth;
    private static int pauses;
    private static boolean running;
    private static long remaining;
    static int exitCode;

    private Counter() {}

    static synchronized int newBlock(boolean isOwn, String method) {
        methods[blockCount] = method;
        own[blockCount] = isOwn;
        return blockCount++;
    }

    static void addBytecode(int block) {
        widths[block]++;
    }

    static void begin(int lineCount, long limit) {
        executionsByLine = new long[lineCount + 1][0];
        steps = new Steps(lineCount);
        line = depth = pauses = exitCode = 0;
        remaining = limit;
        running = true;
    }

    /**
     * Gives a row for each block and line: an id, the line, 1 if the solution's own, the width, the executions. It
     * adds the name of each row's method to `names`.
     */
    static String end(StringBuilder names) {
        running = false;
        StringBuilder rows = new StringBuilder();
        for (int charged = 0; charged < executionsByLine.length; charged++) {
            long[] executions = executionsByLine[charged];
            for (int slot = 0; slot < executions.length; slot++) {
                int block = blockOfSlot[slot];
                if (executions[slot] > 0) {
                    rows.append((long) charged << 32 | slot).append(' ').append(charged);
                    rows.append(own[block] ? " 1 " : " 0 ").append(widths[block]);
                    rows.append(' ').append(executions[slot]).append('\n');
                    names.append(methods[block]).append('\n');
                }
            }
        }
        return rows.toString();
    }

    /** Gives the steps of the run that has ended. Each of the solution's own blocks is a part of its line. */
    static String steps() {
        StringBuilder rows = new StringBuilder();
        for (int charged = 1; charged < executionsByLine.length; charged++) {
            long[] executions = executionsByLine[charged];
            for (int slot = 1; slot < executions.length; slot++) {
                Steps.addRow(rows, "line", charged, own[blockOfSlot[slot]] ? executions[slot] : 0, "");
            }
        }
        steps.addRows(rows);
        return rows.toString();
    }

    private static synchronized long[] makeRoom(int block) {
        if (slotOfBlock[block] == 0) {
            slotOfBlock[block] = ++slotCount;
            blockOfSlot[slotCount] = block;
        }
        long[] executions = executionsByLine[line];
        if (executions.length <= slotCount) {
            long[] longer = new long[2 * slotCount];
            System.arraycopy(executions, 0, longer, 0, executions.length);
            executionsByLine[line] = executions = longer;
        }
        return executions;
    }

    private static void add(int block, long count) {
        if (!running || pauses > 0) {
            return;
        }
        long[] executions = executionsByLine[line];
        if (slotOfBlock[block] == 0 || slotOfBlock[block] >= executions.length) {
            executions = makeRoom(block);
        }
        executions[slotOfBlock[block]] += count;
        remaining -= count * widths[block];
    }

    public static void libraryBlock(int block) {
        add(block, 1);
    }

    /** Only the solution's code is stopped, since the library's must stay sound for the next run. */
    public static void ownBlock(int block, int sourceLine) {
        if (!running || remaining < 0) {
            throw STOP;
        }
        if (sourceLine > 0) {
            line = sourceLine;
        }
        add(block, 1);
    }

    public static void copied(int elements, int block) {
        add(block, elements > 0 ? elements : 0);
    }

    public static void allocated(Object array, int dimensions, int block) {
        long elements = 1;
        for (int level = 0; level < dimensions && elements > 0; level++) {
            elements *= Array.getLength(array);
            if (level + 1 < dimensions && elements > 0) {
                array = Array.get(array, 0);
            }
        }
        add(block, elements);
    }

    /** With leave(), this charges a sort to the line that called it, and not to the comparator's. */
    public static void enter(int method) {
        steps.enter(method, line);
        callerLines[depth++ & (MAX_DEPTH - 1)] = line;
    }

    public static void leave(int method) {
        steps.leave(method);
        line = callerLines[--depth & (MAX_DEPTH - 1)];
    }

    public static void systemCall() {
        if (running && pauses == 0) {
            steps.systemCall(line);
        }
    }

    public static void pause() {
        pauses++;
    }

    public static void resume() {
        pauses--;
    }

    public static void exit(int code) {
        exitCode = code;
        running = false;
        throw STOP;
    }
}
