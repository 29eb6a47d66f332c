package pipebench;

/** The calls of the solution's methods in one run, and the system calls of its lines. Counter keeps it up to date. */
final class Steps {
    private static final int MAX_METHODS = 1 << 16;

    private static final String[] names = new String[MAX_METHODS];
    private static final int[] firstLines = new int[MAX_METHODS];
    private static int methodCount;

    private final long[] calls = new long[MAX_METHODS];
    private final long[] nestedCalls = new long[MAX_METHODS];
    private final int[] depths = new int[MAX_METHODS];
    private final long[] reentriesByLine, systemCallsByLine;

    Steps(int lineCount) {
        reentriesByLine = new long[lineCount + 1];
        systemCallsByLine = new long[lineCount + 1];
    }

    /** The compiler makes up the names of lambdas and constructors, so those get none. */
    static synchronized int newMethod(String name, int firstLine) {
        names[methodCount] = name.indexOf('$') < 0 && name.indexOf('<') < 0 ? name : "";
        firstLines[methodCount] = firstLine;
        return methodCount++;
    }

    void enter(int method, int callingLine) {
        calls[method]++;
        if (depths[method]++ > 0) {
            nestedCalls[method]++;
            reentriesByLine[callingLine]++;
        }
    }

    void leave(int method) {
        depths[method]--;
    }

    void systemCall(int line) {
        systemCallsByLine[line]++;
    }

    static void addRow(StringBuilder rows, String kind, int line, long count, String name) {
        if (count > 0) {
            rows.append(kind).append(' ').append(line).append(' ').append(count).append(' ').append(name).append('\n');
        }
    }

    /** The rows are those of counters/protocol.h's STEPS_FILE. */
    void addRows(StringBuilder rows) {
        for (int method = 0; method < methodCount; method++) {
            addRow(rows, "function", firstLines[method], calls[method], names[method]);
            addRow(rows, "recursive", firstLines[method], nestedCalls[method], names[method]);
        }
        for (int line = 1; line < reentriesByLine.length; line++) {
            addRow(rows, "reentry", line, reentriesByLine[line], "");
            addRow(rows, "system", line, systemCallsByLine[line], "");
        }
    }
}
