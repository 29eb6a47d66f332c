package pipebench;

import java.io.*;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.jar.JarFile;

/**
 * Runs a solution on one input after another in one JVM. Each run loads the solution's classes anew, so that it
 * starts with fresh static fields. This is the other side of counters/server.h.
 *
 * <p>Its arguments are the main class, or a jar that names it, and the number of lines of the source. The solution
 * is on the class path.
 */
public final class Server {
    // These agree with counters/protocol.h.
    static final String INPUT_FILE = "../input";
    private static final String OUTPUT_FILE = "../output";
    private static final String ERRORS_FILE = "../errors";
    private static final String LIMIT_FILE = "../limit";
    private static final String TALLY_FILE = "../tally";
    private static final String METHODS_FILE = "../methods";
    private static final String STEPS_FILE = "../steps";
    private static final String REQUESTS_FILE = "../requests";
    private static final String REPLIES_FILE = "../replies";
    private static final int REQUEST_RUN = 'r';

    private static final PrintStream OWN_ERRORS = System.err;
    private static final Map<String, byte[]> probedClasses = new HashMap<>();
    private static String mainClass;
    private static int lineCount;

    private static final class SolutionLoader extends ClassLoader {
        SolutionLoader() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Counter.pause();
            try {
                return super.loadClass(name, resolve);
            } finally {
                Counter.resume();
            }
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!probedClasses.containsKey(name)) {
                byte[] file = resource(name.replace('.', '/') + ".class");
                if (file == null) {
                    throw new ClassNotFoundException(name);
                }
                Probes.Role role = name.startsWith("kotlin.") ? Probes.Role.LIBRARY : Probes.Role.OWN;
                probedClasses.put(name, Probes.addTo(file, role, lineCount));
            }
            byte[] probed = probedClasses.get(name);
            return defineClass(name, probed, 0, probed.length);
        }
    }

    /** Holds the threads of one run, and notes how its main thread fails. */
    private static final class SolutionThreads extends ThreadGroup {
        Thread main;

        SolutionThreads() {
            super("solution");
        }

        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            Throwable cause = error;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            if (!(cause instanceof Counter.Stop)) {
                cause.printStackTrace();
                if (thread == main) {
                    Counter.exitCode = 1;
                }
            }
        }

        void joinAll() throws InterruptedException {
            for (boolean joinedAny = true; joinedAny; ) {
                joinedAny = false;
                Thread[] threads = new Thread[activeCount() + 1];
                for (int i = enumerate(threads) - 1; i >= 0; i--) {
                    if (!threads[i].isDaemon()) {
                        threads[i].join();
                        joinedAny = true;
                    }
                }
            }
        }
    }

    /** A file of the class path or of the JDK, or null. */
    static byte[] resource(String name) {
        try (InputStream stream = ClassLoader.getSystemResourceAsStream(name)) {
            return stream == null ? null : stream.readAllBytes();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static void fail(String message) {
        OWN_ERRORS.println(message);
        Runtime.getRuntime().halt(1);
    }

    /** The main method with these parameters that a class has or inherits, or null. */
    private static Method findMain(Class<?> type, Class<?>... parameters) {
        for (; type != null; type = type.getSuperclass()) {
            try {
                Method main = type.getDeclaredMethod("main", parameters);
                return Modifier.isPrivate(main.getModifiers()) ? null : main;
            } catch (NoSuchMethodException absent) {
                continue;
            }
        }
        return null;
    }

    /** From Java 25 on, main need not be public or static, or have a parameter. */
    private static void runMain() {
        try {
            Counter.pause();
            Class<?> type = new SolutionLoader().loadClass(mainClass);
            Method withArguments = findMain(type, String[].class);
            Method main = withArguments != null ? withArguments : findMain(type);
            main.setAccessible(true);
            Counter.resume();
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.invoke(instance, withArguments != null ? new Object[] {new String[0]} : new Object[0]);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    /** Java 25's IO.readln keeps its reader of System.in, which would be that of an earlier run. */
    private static void forgetReaderOfInput() throws IllegalAccessException {
        Class<?> io = Class.forName(Object.class.getModule(), "java.lang.IO");
        for (Field field : io == null ? new Field[0] : io.getDeclaredFields()) {
            if (Reader.class.isAssignableFrom(field.getType())) {
                field.setAccessible(true);
                field.set(null, null);
            }
        }
    }

    private static void runOnce() throws IOException, InterruptedException, IllegalAccessException {
        long limit = Long.parseLong(new String(Files.readAllBytes(Paths.get(LIMIT_FILE))));
        try (FileInputStream input = new FileInputStream(INPUT_FILE);
                FileOutputStream output = new FileOutputStream(OUTPUT_FILE);
                PrintStream errors = new PrintStream(ERRORS_FILE)) {
            Counter.in = input.getFD();
            Counter.out = output.getFD();
            System.setIn(new BufferedInputStream(input));
            System.setOut(new PrintStream(new BufferedOutputStream(output), true));
            System.setErr(errors);
            forgetReaderOfInput();
            SolutionThreads threads = new SolutionThreads();
            threads.main = new Thread(threads, Server::runMain, "main");
            StringBuilder methods = new StringBuilder();
            Counter.begin(lineCount, limit);
            threads.main.start();
            threads.joinAll();
            Files.write(Paths.get(TALLY_FILE), Counter.end(methods).getBytes());
            Files.write(Paths.get(METHODS_FILE), methods.toString().getBytes());
            Files.write(Paths.get(STEPS_FILE), Counter.steps().getBytes());
        }
    }

    private static void empty(File folder) {
        for (File entry : folder.listFiles()) {
            if (entry.isDirectory() && !Files.isSymbolicLink(entry.toPath())) {
                empty(entry);
            }
            entry.delete();
        }
    }

    private static void serve(Semaphore runsAsked) {
        try (PrintStream replies = new PrintStream(new FileOutputStream(REPLIES_FILE), true)) {
            replies.println(0);
            for (boolean isFirst = true; ; isFirst = false) {
                runsAsked.acquire();
                // The first run fills the caches of the JDK, and so takes more bytecodes than any later one.
                if (isFirst) {
                    runOnce();
                    empty(new File("."));
                }
                runOnce();
                replies.println((Counter.exitCode & 0xff) << 8);
            }
        } catch (IOException | InterruptedException | IllegalAccessException | Error error) {
            fail(error.toString());
        }
    }

    private static String mainClassOf(String jarPath) throws IOException {
        try (JarFile jar = new JarFile(jarPath)) {
            return jar.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    /** A thread cannot be stopped from outside, so any request but one to run ends the JVM. */
    public static void main(String[] arguments) throws IOException {
        mainClass = arguments[0].endsWith(".jar") ? mainClassOf(arguments[0]) : arguments[0];
        lineCount = Integer.parseInt(arguments[1]);
        Semaphore runsAsked = new Semaphore(0);
        try (InputStream requests = new FileInputStream(REQUESTS_FILE)) {
            new Thread(() -> serve(runsAsked)).start();
            while (requests.read() == REQUEST_RUN) {
                runsAsked.release();
            }
        }
        Runtime.getRuntime().halt(0);
    }
}
